#include "app/window/desktop_window.hpp"

#include "app/window/window_keys.hpp"
#include "scene/node_access.hpp"
#include "systems/input/keyboard.hpp"

#include <GLFW/glfw3.h>

#include <deuce/scene/scene.hpp>

namespace deuce::detail {
namespace {

DesktopWindow& ownerOf(GLFWwindow* window) { return *static_cast<DesktopWindow*>(glfwGetWindowUserPointer(window)); }

} // namespace

DesktopWindow::DesktopWindow(Size size, const Window::Options& options) : window(size, options.title) {
    const GlfwWindow::Current current(window);
    auto made = std::make_unique<Renderer>(&glfwGetProcAddress, options.samples);
    measure();
    made->checkSize(input.metrics.framebuffer);
    renderer = std::move(made);
    listen();
    glfwShowWindow(window);
    glfwSwapInterval(options.vsync ? 1 : 0);
}

DesktopWindow::~DesktopWindow() {
    const GlfwWindow::Current current(window);
    panel.reset();
    renderer.reset();
}

/// Callbacks only take note, since an exception must not pass through GLFW.
void DesktopWindow::listen() {
    using Handle = GLFWwindow*;
    glfwSetWindowUserPointer(window, this);
    glfwSetWindowSizeCallback(window, [](Handle from, int, int) { ownerOf(from).measure(); });
    glfwSetFramebufferSizeCallback(window, [](Handle from, int, int) { ownerOf(from).measure(); });
    glfwSetWindowContentScaleCallback(window, [](Handle from, float, float) { ownerOf(from).measure(); });
    glfwSetKeyCallback(window, [](Handle from, int position, int scancode, int action, int) {
        ownerOf(from).onKey(position, scancode, action);
    });
    glfwSetMouseButtonCallback(
        window, [](Handle from, int button, int action, int) { ownerOf(from).onButton(button, action); });
    glfwSetCursorPosCallback(window, [](Handle from, double x, double y) { ownerOf(from).input.movePointer({x, y}); });
    glfwSetScrollCallback(window, [](Handle from, double, double steps) { ownerOf(from).onWheel(steps); });
    glfwSetCursorEnterCallback(window, [](Handle from, int entered) {
        if (entered == GLFW_FALSE) ownerOf(from).input.leave();
    });
    glfwSetWindowFocusCallback(window, [](Handle from, int focused) {
        if (focused == GLFW_FALSE) ownerOf(from).input.releaseAll();
    });
    glfwSetDropCallback(window, [](Handle from, int count, const char** paths) {
        ownerOf(from).newlyDropped.assign(paths, paths + count);
    });
}

void DesktopWindow::measure() {
    WindowMetrics& metrics = input.metrics;
    glfwGetWindowSize(window, &metrics.window.width, &metrics.window.height);
    glfwGetFramebufferSize(window, &metrics.framebuffer.width, &metrics.framebuffer.height);
    float scale = 1;
    glfwGetWindowContentScale(window, &scale, nullptr);
    metrics.pixelRatio = scale > 0 ? scale : 1;
}

void DesktopWindow::onKey(int position, int scancode, int action) {
    if (action == GLFW_RELEASE) input.releaseKey(scancode);
    if (action != GLFW_PRESS) return; // The scene repeats held keys by its own clock.
    const char* label = glfwGetKeyName(position, scancode);
    const auto key = keyFromGlfw(position, label != nullptr ? label : "");
    if (!key) return;
    if (key == closeKey) glfwSetWindowShouldClose(window, GLFW_TRUE);
    if (key == frameTimeKey) showsFrameTime = !showsFrameTime;
    if (key == pauseKey) pacer.togglePause();
    if (key == stepKey) pacer.step();
    input.setPaused(pacer.isPaused());
    if (!isWindowKey(*key)) input.pressKey(scancode, *key);
}

void DesktopWindow::onButton(int glfwButton, int action) {
    static_assert(static_cast<int>(MouseButton::Right) == GLFW_MOUSE_BUTTON_RIGHT &&
                  static_cast<int>(MouseButton::Middle) == GLFW_MOUSE_BUTTON_MIDDLE);
    if (glfwButton > GLFW_MOUSE_BUTTON_MIDDLE) return;
    const auto button = static_cast<MouseButton>(glfwButton);
    if (action == GLFW_RELEASE) {
        input.releaseButton(button);
        if (button == MouseButton::Left) panelIsHeld = false;
    } else if (!pointerIsOnPanel()) {
        input.pressButton(button);
    } else if (button == MouseButton::Left) {
        panelIsHeld = panelFrame.pressed = true;
    }
}

void DesktopWindow::onWheel(double steps) {
    if (pointerIsOnPanel()) {
        panelFrame.wheelSteps += steps;
    } else {
        input.turnWheel(steps);
    }
}

bool DesktopWindow::isOpen() const { return glfwWindowShouldClose(window) == GLFW_FALSE; }

bool DesktopWindow::isMinimised() const {
    return input.metrics.isEmpty() || glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_TRUE;
}

void DesktopWindow::warnOfWindowKeys(const Scene& scene) {
    for (const Keyboard::Binding& binding : stateOf(scene).system<Keyboard>().bindings()) {
        if (!isWindowKey(binding.key)) continue;
        warnedOfKeys = true;
        warn(message("the scene binds ", keyName(binding.key), ", but a window keeps ", keyName(closeKey), ", ",
                     keyName(frameTimeKey), ", ", keyName(pauseKey), " and ", keyName(stepKey), " for itself"));
        return;
    }
}

double DesktopWindow::poll(Scene& scene) {
    if (!warnedOfKeys) warnOfWindowKeys(scene);
    // With nothing to draw, no monitor paces the loop.
    if (isMinimised()) glfwWaitEventsTimeout(0.05);
    glfwPollEvents();
    droppedFiles = std::exchange(newlyDropped, {});
    if (panel) panel->setMovedSliders(scene);
    const double seconds = pacer.take(glfwGetTime(), scene.tickRate());
    if (seconds > 0 || !pacer.isPaused()) input.postTo(scene);
    return seconds;
}

void DesktopWindow::draw(const Scene& scene) {
    if (isMinimised()) return;
    const GlfwWindow::Current current(window);
    const Size size = input.metrics.framebuffer;
    renderer->draw(scene, size, pacer.isPaused() ? 1 : stateOf(scene).clock.remainder(), input.metrics.pixelRatio);
    renderer->present();
    drawPanel(scene);
    glfwSwapBuffers(window);
}

std::string DesktopWindow::status(const Scene& scene) const {
    std::string text;
    if (showsFrameTime) {
        const RenderStats stats = renderer->stats();
        text = message(std::round(pacer.meanFrameTime() * 1e4) / 10, " ms a frame; shapes ", stats.shapesDrawn,
                       ", draws ", stats.drawCalls);
    }
    if (pacer.isPaused()) {
        text += message(text.empty() ? "" : "\n", "Paused at tick ", stateOf(scene).clock.ticks(), ": ",
                        keyName(stepKey), " steps, ", keyName(pauseKey), " resumes");
    }
    return text;
}

void DesktopWindow::drawPanel(const Scene& scene) {
    const Controls& controls = stateOf(scene).system<Controls>();
    panelFrame.status = status(scene);
    if (!panel && controls.sliders.empty() && controls.plots.empty() && panelFrame.status.empty()) return;
    if (!panel || panel->pixelRatio() != input.metrics.pixelRatio) panel.emplace(input.metrics.pixelRatio);
    panelFrame.size = input.metrics.framebuffer;
    panelFrame.pointer = input.pointer();
    panelFrame.seconds = pacer.frameTime();
    panel->draw(controls, panelFrame);
    panelFrame = {.pressed = panelIsHeld};
}

} // namespace deuce::detail
