#pragma once

#include <deuce/materials/bitmap.hpp>

#include <chrono>
#include <memory>
#include <string>

namespace deuce {
class Scene;
}

namespace deuce::detail {

/// What the latest draw cost, and what the renderer holds.
struct RenderStats {
    int drawCalls = 0;            ///< For shapes, in the picture itself.
    std::size_t shapesDrawn = 0;  ///< After culling.
    std::size_t bytesWritten = 0; ///< Of per-node data.
    std::size_t textures = 0;
    std::size_t meshes = 0;
};

/// Extracts a frame from a scene, and draws it into a framebuffer of its own. Its GL context must be current for every
/// call, and for its destructor. If the context is lost, destroy the renderer and make a new one.
class Renderer {
public:
    using GlFunction = void (*)();

    /// Loads GL through `load`, which is null on the web. Throws GraphicsError below OpenGL 3.3.
    Renderer(GlFunction (*load)(const char*), int samples);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// Throws GraphicsError, with the size and the limit, if the driver cannot draw a picture so large.
    void checkSize(Size size) const;
    /// Shows nodes `blend` of the way through the latest tick's motion. An empty `size` draws nothing.
    /// Widths in pixels, as of text and lines, are multiplied by `pixelRatio`. It sets all the GL state that it needs.
    void draw(const Scene& scene, Size size, double blend = 1, double pixelRatio = 1);
    /// Lets draw() leave out shapes whose shaders are not compiled yet, once a frame has taken `budget`.
    void setCompileBudget(std::chrono::milliseconds budget);
    /// Binds the latest picture as GL_READ_FRAMEBUFFER: one sample, sRGB bytes, bottom row first, with
    /// GL_FRAMEBUFFER_SRGB off so that a blit or a read copies the bytes as they are.
    void bindPicture();
    /// Copies the latest picture to the window or canvas, which is framebuffer 0, and leaves that bound for drawing.
    /// It also reloads the files of users' shaders that were saved, which a film or a test must not do.
    void present();
    /// Waits until the driver has drawn everything.
    void finish();
    /// Waits for the latest picture, and returns it.
    Bitmap readPicture();

    [[nodiscard]] std::string device() const;
    [[nodiscard]] RenderStats stats() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts;
};

} // namespace deuce::detail
