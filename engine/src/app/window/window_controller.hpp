#pragma once

#include "app/audio_output/speaker.hpp"
#include "app/window/pacer.hpp"
#include "app/window/window_input.hpp"
#include "render/renderer.hpp"

#include <deuce/scene/scene.hpp>

namespace deuce::detail {

/// A row of the list of keys.
struct KeyHelp {
    std::string keys;
    std::string description;
};

/// The part of a window that is the same on a desktop and in a web page: input, pausing and the window's own keys.
/// It calls no window system and no GL. Its event functions only take note, so they run no code of the scene's.
class WindowController {
public:
    /// A first press, not a repeat. See WindowInput::pressKey for `scancode`.
    void pressKey(int scancode, Key key);
    /// The user moved a slider. The next poll() sets it.
    void moveSlider(const std::string& name, double value) { changeControl(SliderChange{name, value}); }
    /// The user pressed one of the scene's buttons. The next poll() calls its handler.
    void pressButton(const std::string& name) { changeControl(ButtonPress{name}); }
    /// Either of those two.
    void changeControl(InputEvent change);
    void dropFiles(std::vector<std::string> paths) { newlyDropped = std::move(paths); }

    /// Gives `scene` what the user did, for a frame that starts `now`. Returns the seconds to advance the scene by.
    double poll(Scene& scene, double now);
    /// The same, but `send` gives each event to the scene.
    double poll(Scene& scene, double now, const std::function<void(const InputEvent&)>& send);
    /// For run(), which can restart its scene and lists the keys at first. Only the first call counts.
    void startSession(double now);
    /// Draws the scene into the renderer's picture, blended between its last two ticks.
    void render(Renderer& renderer, const Scene& scene) const;
    /// The lines to show over the picture, about the frame time, the pause and the speed. Mostly empty.
    [[nodiscard]] std::string status(const Scene& scene, const Renderer& renderer) const;
    /// The scene's keys and then the window's own, while they are to be shown. Otherwise empty.
    [[nodiscard]] std::vector<KeyHelp> keyHelp(const Scene& scene) const;
    /// Whether one of windowKeys has its usual effect with this scene.
    [[nodiscard]] bool offersKey(const Scene& scene, Key key) const;

    WindowInput input;
    Pacer pacer;
    Speaker speaker;
    std::vector<std::string> droppedFiles; ///< As the latest poll() found them.
    /// Whether shapes may appear over several frames while their shaders compile, so that the window is not blank.
    bool drawsWhileCompiling = false;
    bool closeRequested = false;
    bool isReplaying = false;
    bool namesKeys = true; ///< Whether status() names the window's keys. A page has buttons for them.

private:
    void warnOfWindowKeys(const Scene& scene);

    std::vector<InputEvent> controlChanges;
    std::vector<Key> sharedKeysPressed; ///< Whether the window acts on these depends on the scene.
    std::optional<double> sessionStart;
    bool showsKeysAtStart = false;
    bool showsKeys = false;
    std::vector<std::string> newlyDropped;
    bool showsFrameTime = false;
    bool warnedOfKeys = false;
};

} // namespace deuce::detail
