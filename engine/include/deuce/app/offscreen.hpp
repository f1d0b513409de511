#pragma once

#include <deuce/materials/bitmap.hpp>

#include <memory>
#include <string>

namespace deuce {

class Scene;

namespace detail {
struct Headless;
}

/// Draws scenes with no display, through EGL: on a GPU if one is available, and otherwise in software.
class Offscreen {
public:
    /// How it draws.
    struct Options {
        int samples = 4; ///< Antialiasing samples per pixel, from 1 to 64. The driver may offer fewer.
    };

    /// With the default options.
    explicit Offscreen(Size size);
    /// Throws GraphicsError where there is no OpenGL 3.3, or `size` is past the driver's limit.
    Offscreen(Size size, const Options& options);
    /// Takes over `from`, which can no longer be used.
    Offscreen(Offscreen&& from) noexcept;
    /// Takes over `from`.
    Offscreen& operator=(Offscreen&& from) noexcept;
    Offscreen(const Offscreen&) = delete;
    Offscreen& operator=(const Offscreen&) = delete;
    ~Offscreen();

    /// Starts to draw the scene as of its latest tick.
    void draw(const Scene& scene);
    /// Waits until all drawing is done.
    void finish();
    /// Draws, and returns the picture.
    [[nodiscard]] Bitmap capture(const Scene& scene);
    /// The OpenGL renderer's name, such as "llvmpipe (LLVM 15.0.6, 256 bits)".
    [[nodiscard]] std::string device() const;

private:
    std::unique_ptr<detail::Headless> state;
};

} // namespace deuce
