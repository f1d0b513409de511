#include "app/window/window_controller.hpp"

#include "app/window/window_keys.hpp"
#include "scene/node_access.hpp"
#include "systems/input/controls.hpp"
#include "systems/input/keyboard.hpp"

#include <cmath>

namespace deuce::detail {

void WindowController::pressKey(int scancode, Key key) {
    if (key == closeKey) closeRequested = true;
    if (key == frameTimeKey) showsFrameTime = !showsFrameTime;
    if (key == pauseKey) pacer.togglePause();
    if (key == stepKey) pacer.step();
    input.setPaused(pacer.isPaused());
    if (!isWindowKey(key)) input.pressKey(scancode, key);
}

double WindowController::poll(Scene& scene, double now) {
    if (!warnedOfKeys) warnOfWindowKeys(scene);
    droppedFiles = std::exchange(newlyDropped, {});
    setMovedSliders(scene);
    speaker.update(scene, pacer.isPaused());
    const double seconds = pacer.take(now, scene.tickRate());
    if (seconds > 0 || !pacer.isPaused()) input.postTo(scene);
    return seconds;
}

void WindowController::render(Renderer& renderer, const Scene& scene) const {
    const double blend = pacer.isPaused() ? 1 : stateOf(scene).clock.remainder();
    renderer.draw(scene, input.metrics.framebuffer, blend, input.metrics.pixelRatio);
}

std::string WindowController::status(const Scene& scene, const Renderer& renderer) const {
    std::string text;
    if (showsFrameTime) {
        const RenderStats stats = renderer.stats();
        text = message(std::round(pacer.meanFrameTime() * 1e4) / 10, " ms a frame; shapes ", stats.shapesDrawn,
                       ", draws ", stats.drawCalls);
    }
    if (pacer.isPaused()) {
        text += message(text.empty() ? "" : "\n", "Paused at tick ", stateOf(scene).clock.ticks(), ": ",
                        keyName(stepKey), " steps, ", keyName(pauseKey), " resumes");
    }
    return text;
}

void WindowController::warnOfWindowKeys(const Scene& scene) {
    for (const Keyboard::Binding& binding : stateOf(scene).system<Keyboard>().bindings()) {
        if (!isWindowKey(binding.key)) continue;
        warnedOfKeys = true;
        warn(message("the scene binds ", keyName(binding.key), ", but a window keeps ", keyName(closeKey), ", ",
                     keyName(frameTimeKey), ", ", keyName(pauseKey), " and ", keyName(stepKey), " for itself"));
        return;
    }
}

void WindowController::setMovedSliders(Scene& scene) {
    for (const auto& [name, value] : std::exchange(movedSliders, {})) {
        // The scene may have been replaced since the slider was drawn.
        const Controls::NamedSlider* named = stateOf(scene).system<Controls>().findSlider(name);
        if (named != nullptr) scene.setSliderValue(name, std::clamp(value, named->slider.min, named->slider.max));
    }
}

} // namespace deuce::detail
