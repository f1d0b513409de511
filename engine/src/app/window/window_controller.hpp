#pragma once

#include "app/audio_output/speaker.hpp"
#include "app/window/pacer.hpp"
#include "app/window/window_input.hpp"
#include "render/renderer.hpp"

namespace deuce::detail {

/// The part of a window that is the same on a desktop and in a web page: input, pausing and the window's own keys.
/// It calls no window system and no GL. Its event functions only take note, so they run no code of the scene's.
class WindowController {
public:
    /// A first press, not a repeat. See WindowInput::pressKey for `scancode`.
    void pressKey(int scancode, Key key);
    /// The user moved a slider. The next poll() sets it.
    void moveSlider(const std::string& name, double value) { movedSliders[name] = value; }
    void dropFiles(std::vector<std::string> paths) { newlyDropped = std::move(paths); }

    /// Gives `scene` what the user did, for a frame that starts `now`. Returns the seconds to advance the scene by.
    double poll(Scene& scene, double now);
    /// Draws the scene into the renderer's picture, blended between its last two ticks.
    void render(Renderer& renderer, const Scene& scene) const;
    /// The lines to show over the picture, about the frame time and the pause. Mostly empty.
    [[nodiscard]] std::string status(const Scene& scene, const Renderer& renderer) const;

    WindowInput input;
    Pacer pacer;
    Speaker speaker;
    std::vector<std::string> droppedFiles; ///< As the latest poll() found them.
    bool closeRequested = false;

private:
    void warnOfWindowKeys(const Scene& scene);
    void setMovedSliders(Scene& scene);

    std::map<std::string, double> movedSliders;
    std::vector<std::string> newlyDropped;
    bool showsFrameTime = false;
    bool warnedOfKeys = false;
};

} // namespace deuce::detail
