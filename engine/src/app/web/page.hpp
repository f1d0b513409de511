#pragma once

#include "app/run/program.hpp"
#include "app/web/canvas_context.hpp"

#include <optional>

namespace deuce::detail {

/// A running scene in a web page. The page's scripts, in web/, drive it through page_exports.cpp.
class Page {
public:
    /// Makes the scene. For a held picture, it also runs the scene to that time. Throws what the scene throws, and
    /// GraphicsError where there is no WebGL 2.
    explicit Page(const Program& program);
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;
    ~Page();

    /// Advances the scene to `now`, in seconds, and draws it. False once there is no more to play.
    bool frame(double now, const WindowMetrics& metrics);
    /// While the context is lost, the scene runs on undrawn.
    void setContextLost(bool lost);

    /// As JSON: see PageSettings in web/types.d.ts.
    [[nodiscard]] std::string settings() const;
    /// As JSON: see SceneControls in web/types.d.ts.
    [[nodiscard]] std::string controls();

    const Program& program;
    WindowController window;
    std::vector<std::string> droppedFiles; ///< Since the last frame.

private:
    [[nodiscard]] bool isHeld() const { return program.asked.png.has_value(); }
    void draw();
    void dropContext();

    Playback playback;
    std::optional<CanvasContext> context;
    std::optional<Renderer> renderer;
    bool contextIsLost = false;
};

/// Shows `page` for as long as the tab is open. It leaves main() without returning or unwinding.
[[noreturn]] void keepPageRunning(Page& page);

} // namespace deuce::detail
