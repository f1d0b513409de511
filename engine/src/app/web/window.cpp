#include <deuce/app/window.hpp>
#include <deuce/base/error.hpp>

namespace deuce {

class detail::DesktopWindow {};

// A page must hand control back to the browser after each frame, so no Window can be made.

Window::Window(Size size) : Window(size, Options{}) {}

Window::Window(Size /*size*/, const Options& /*options*/) {
    throw GraphicsError("a page cannot run a loop of its own with a Window; use deuce::run");
}

Window::Window(Window&& from) noexcept = default;
Window& Window::operator=(Window&& from) noexcept = default;
Window::~Window() = default;

bool Window::isOpen() const { return false; }
std::chrono::duration<double> Window::poll(Scene& /*scene*/) { return {}; }
void Window::draw(const Scene& /*scene*/) {}
Size Window::size() const { return {}; }
std::vector<std::string> Window::droppedFiles() const { return {}; }

} // namespace deuce
