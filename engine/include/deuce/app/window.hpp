#pragma once

#include <deuce/base/values.hpp>

#include <chrono>
#include <memory>
#include <string>
#include <vector>

namespace deuce {

class Scene;

namespace detail {
class DesktopWindow;
}

/// A resizable window, for a program with a loop of its own; run() has one already. Use it on the main thread only.
///
///     while (window.isOpen()) {
///         scene.advance(window.poll(scene));
///         window.draw(scene);
///     }
///
/// Escape closes it, F1 lists the keys, F3 shows the frame time, F4 slows time, F5 pauses and F6 runs one tick.
class Window {
public:
    /// How it looks and draws.
    struct Options {
        std::string title = "Deuce"; ///< In UTF-8.
        int samples = 4;             ///< Antialiasing samples per pixel, from 1 to 64. The driver may offer fewer.
        bool vsync = true;           ///< Whether draw() waits for the monitor.
    };

    /// With the default options.
    explicit Window(Size size);
    /// A HiDPI monitor scales `size` up. Throws GraphicsError where there is no display or no OpenGL 3.3.
    Window(Size size, const Options& options);
    /// Takes over `from`, which can no longer be used.
    Window(Window&& from) noexcept;
    /// Takes over `from`.
    Window& operator=(Window&& from) noexcept;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// False once poll() has seen the user close it.
    [[nodiscard]] bool isOpen() const;
    /// Posts new key and mouse events to `scene`, and sets the sliders that the user moved. Returns how far to
    /// advance the scene: the real time since the last call, at most 0.25 s, or zero while paused.
    std::chrono::duration<double> poll(Scene& scene);
    /// Shows the scene, blended between its last two ticks, with its sliders and plots. Draws nothing while minimised.
    void draw(const Scene& scene);
    /// The size of the picture in real pixels, as Scene::pick and Camera3D::project take it.
    [[nodiscard]] Size size() const;
    /// The paths of the files dropped on the window, as the latest poll() found them.
    [[nodiscard]] std::vector<std::string> droppedFiles() const;

private:
    std::unique_ptr<detail::DesktopWindow> state;
};

} // namespace deuce
