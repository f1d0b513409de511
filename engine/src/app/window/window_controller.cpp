#include "app/window/window_controller.hpp"

#include "app/window/window_keys.hpp"
#include "scene/node_access.hpp"
#include "systems/input/keyboard.hpp"

#include <cmath>

namespace deuce::detail {

void WindowController::pressKey(int scancode, Key key) {
    if (key == closeKey) closeRequested = true;
    if (key == frameTimeKey) showsFrameTime = !showsFrameTime;
    if (key == pauseKey) pacer.togglePause();
    if (key == stepKey) pacer.step();
    input.setPaused(pacer.isPaused());
    if (key == helpKey || key == restartKey || key == slowMotionKey) sharedKeysPressed.push_back(key);
    if (!isReservedKey(key)) input.pressKey(scancode, key);
}

void WindowController::changeControl(InputEvent change) {
    const auto* slider = std::get_if<SliderChange>(&change);
    const auto* previous = controlChanges.empty() ? nullptr : std::get_if<SliderChange>(&controlChanges.back());
    if (slider != nullptr && previous != nullptr && previous->name == slider->name) controlChanges.pop_back();
    controlChanges.push_back(std::move(change));
}

void WindowController::startSession(double now) {
    if (sessionStart) return;
    sessionStart = now;
    showsKeysAtStart = true;
}

double WindowController::poll(Scene& scene, double now) {
    return poll(scene, now, [&](const InputEvent& event) { applyInput(stateOf(scene), event); });
}

double WindowController::poll(Scene& scene, double now, const std::function<void(const InputEvent&)>& send) {
    constexpr double secondsOfKeysAtStart = 4;
    if (!warnedOfKeys) warnOfWindowKeys(scene);
    droppedFiles = std::exchange(newlyDropped, {});
    if (showsKeysAtStart &&
        (now > *sessionStart + secondsOfKeysAtStart || stateOf(scene).system<Keyboard>().bindings().empty())) {
        showsKeysAtStart = false;
    }
    for (const Key key : std::exchange(sharedKeysPressed, {})) {
        if (!offersKey(scene, key)) continue;
        if (key == helpKey) {
            showsKeys = !showsKeys;
            showsKeysAtStart = false;
        }
        if (key == slowMotionKey) pacer.cycleSlowMotion();
        if (key == restartKey) send(Restart{});
    }
    for (const InputEvent& change : std::exchange(controlChanges, {})) {
        if (const auto fitted = fitToScene(stateOf(scene), change)) send(*fitted);
    }
    if (const Gesture gesture = input.takeGesture(); gesture != Gesture{}) send(gesture);
    speaker.update(scene, pacer.isPaused());
    const double seconds = pacer.take(now, scene.tickRate());
    if (seconds == 0 && pacer.isPaused()) return 0;
    for (const InputEvent& event : input.takeEvents()) send(event);
    return seconds;
}

bool WindowController::offersKey(const Scene& scene, Key key) const {
    if (key == restartKey && !sessionStart) return false;
    return isReservedKey(key) || !stateOf(scene).system<Keyboard>().uses(key);
}

std::vector<KeyHelp> WindowController::keyHelp(const Scene& scene) const {
    std::vector<KeyHelp> rows;
    if (!showsKeys && !showsKeysAtStart) return rows;
    for (const Keyboard::Binding& binding : stateOf(scene).system<Keyboard>().bindings()) {
        if (!rows.empty() && rows.back().description == binding.description) {
            rows.back().keys += ", " + keyName(binding.key);
        } else {
            rows.push_back({keyName(binding.key), binding.description});
        }
    }
    if (!showsKeys) {
        if (offersKey(scene, helpKey)) rows.push_back({keyName(helpKey), "show every key"});
        return rows;
    }
    for (const WindowKey& own : windowKeys) {
        if (offersKey(scene, own.key)) rows.push_back({keyName(own.key), std::string(own.description)});
    }
    return rows;
}

void WindowController::render(Renderer& renderer, const Scene& scene) const {
    const double blend = pacer.isPaused() ? 1 : stateOf(scene).clock.remainder();
    if (drawsWhileCompiling) renderer.setCompileBudget(std::chrono::milliseconds(200));
    renderer.draw(scene, input.metrics.framebuffer, blend, input.metrics.pixelRatio);
}

std::string WindowController::status(const Scene& scene, const Renderer& renderer) const {
    std::string text;
    if (showsFrameTime) {
        const RenderStats stats = renderer.stats();
        text = message(std::round(pacer.meanFrameTime() * 1e4) / 10, " ms a frame; shapes ", stats.shapesDrawn,
                       ", draws ", stats.drawCalls);
    }
    if (isReplaying) text += message(text.empty() ? "" : "\n", "Replaying");
    if (pacer.slowMotion() > 1)
        text += message(text.empty() ? "" : "\n", "Slow motion: 1/", pacer.slowMotion(), " speed");
    if (pacer.isPaused()) {
        text += message(text.empty() ? "" : "\n", "Paused at tick ", stateOf(scene).clock.ticks());
        if (namesKeys) text += message(": ", keyName(stepKey), " steps, ", keyName(pauseKey), " resumes");
    }
    return text;
}

void WindowController::warnOfWindowKeys(const Scene& scene) {
    for (const Keyboard::Binding& binding : stateOf(scene).system<Keyboard>().bindings()) {
        if (!isReservedKey(binding.key)) continue;
        warnedOfKeys = true;
        warn(message("the scene binds ", keyName(binding.key), ", but a window keeps ", keyName(closeKey), ", ",
                     keyName(frameTimeKey), ", ", keyName(pauseKey), " and ", keyName(stepKey), " for itself"));
        return;
    }
}

} // namespace deuce::detail
