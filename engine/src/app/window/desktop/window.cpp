#include "app/window/desktop/desktop_window.hpp"
#include "scene/check.hpp"

namespace deuce {

using namespace detail;

namespace {

DesktopWindow& opened(const std::unique_ptr<DesktopWindow>& state) {
    if (!state) throw StaleHandle("this Window was moved from");
    return *state;
}

} // namespace

Window::Window(Size size) : Window(size, Options{}) {}

Window::Window(Size size, const Options& options) {
    const Check check("Window");
    check.size("the size", size);
    check.range("samples", options.samples, 1, 64);
    state = std::make_unique<DesktopWindow>(size, options);
}

Window::Window(Window&& from) noexcept = default;
Window& Window::operator=(Window&& from) noexcept = default;
Window::~Window() = default;

bool Window::isOpen() const { return state && state->isOpen(); }

std::chrono::duration<double> Window::poll(Scene& scene) {
    return std::chrono::duration<double>(opened(state).poll(scene));
}

void Window::draw(const Scene& scene) { opened(state).draw(scene); }

Size Window::size() const { return opened(state).input.metrics.framebuffer; }

std::vector<std::string> Window::droppedFiles() const { return opened(state).droppedFiles; }

} // namespace deuce
