#include "app/window/desktop/desktop_window.hpp"

#include "app/window/desktop/glfw_keys.hpp"
#include "scene/node_access.hpp"

#include <GLFW/glfw3.h>

#include <deuce/scene/scene.hpp>

namespace deuce::detail {
namespace {

DesktopWindow& ownerOf(GLFWwindow* window) { return *static_cast<DesktopWindow*>(glfwGetWindowUserPointer(window)); }

} // namespace

DesktopWindow::DesktopWindow(Size size, const Window::Options& options) : window(size, options.title) {
    const GlfwWindow::Current current(window);
    auto made = std::make_unique<Renderer>(&GlfwWindow::load, options.samples);
    measure();
    made->checkSize(input.metrics.framebuffer);
    renderer = std::move(made);
    listen();
    glfwShowWindow(window);
    window.setVsync(options.vsync);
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
    glfwSetCharCallback(window, [](Handle from, unsigned character) {
        if (auto& panel = ownerOf(from).panel) panel->entry.type(character);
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
        ownerOf(from).dropFiles({paths, paths + count});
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
    const bool isTyping = panel && panel->entry.isActive();
    // The scene repeats held keys by its own clock.
    if (action == GLFW_RELEASE || (action == GLFW_REPEAT && !isTyping)) return;
    const char* label = glfwGetKeyName(position, scancode);
    const auto key = keyFromGlfw(position, label != nullptr ? label : "");
    if (key && !isTyping) pressKey(scancode, *key);
    if (!key || !isTyping) return;
    if (const auto change = panel->entry.press(*key)) changeControl(*change);
}

void DesktopWindow::onButton(int glfwButton, int action) {
    static_assert(static_cast<int>(MouseButton::Right) == GLFW_MOUSE_BUTTON_RIGHT &&
                  static_cast<int>(MouseButton::Middle) == GLFW_MOUSE_BUTTON_MIDDLE);
    if (glfwButton > GLFW_MOUSE_BUTTON_MIDDLE) return;
    const auto button = static_cast<MouseButton>(glfwButton);
    if (action == GLFW_PRESS && panel) {
        if (const auto change = panel->entry.finish()) changeControl(*change);
    }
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

bool DesktopWindow::isOpen() const { return !closeRequested && glfwWindowShouldClose(window) == GLFW_FALSE; }

bool DesktopWindow::isMinimised() const {
    return input.metrics.isEmpty() || glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_TRUE;
}

double DesktopWindow::pollEvents() {
    // With nothing to draw, no monitor paces the loop.
    if (isMinimised()) glfwWaitEventsTimeout(0.05);
    glfwPollEvents();
    return glfwGetTime();
}

void DesktopWindow::draw(const Scene& scene) {
    if (isMinimised()) return;
    const GlfwWindow::Current current(window);
    render(*renderer, scene);
    renderer->present();
    drawPanel(scene);
    window.swapBuffers();
}

void DesktopWindow::drawPanel(const Scene& scene) {
    const Controls& controls = stateOf(scene).system<Controls>();
    panelFrame.status = status(scene, *renderer);
    panelFrame.keys = keyHelp(scene);
    if (!panel && controls.empty() && panelFrame.status.empty() && panelFrame.keys.empty()) return;
    if (!panel || panel->pixelRatio() != input.metrics.pixelRatio) panel.emplace(input.metrics.pixelRatio);
    panelFrame.size = input.metrics.framebuffer;
    panelFrame.pointer = input.pointer();
    panelFrame.seconds = pacer.frameTime();
    panel->draw(controls, panelFrame);
    for (const InputEvent& change : panel->takeChanges()) changeControl(change);
    panelFrame = {.pressed = panelIsHeld};
}

} // namespace deuce::detail
