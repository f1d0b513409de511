#include "window/desktop/x11.hpp"

#include <stdexcept>
#include <vector>

#include <X11/Xutil.h>

namespace deuce::test {
namespace {

std::unique_ptr<Display, int (*)(Display*)> connection() {
    Display* display = XOpenDisplay(nullptr);
    if (display == nullptr) throw std::runtime_error("the test's X server is gone");
    return {display, XCloseDisplay};
}

} // namespace

Bitmap screenshotOf(unsigned long window) {
    const auto display = connection();
    XWindowAttributes shape{};
    XGetWindowAttributes(display.get(), window, &shape);
    const XErrorHandler former = XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    XImage* image = XGetImage(display.get(), window, 0, 0, shape.width, shape.height, AllPlanes, ZPixmap);
    XSetErrorHandler(former);
    std::vector<std::uint8_t> rgba;
    for (int y = 0; y < shape.height; ++y) {
        for (int x = 0; x < shape.width; ++x) {
            const unsigned long pixel = image == nullptr ? 0 : XGetPixel(image, x, y) | 0xff000000;
            for (const int shift : {16, 8, 0, 24}) rgba.push_back(static_cast<std::uint8_t>(pixel >> shift));
        }
    }
    if (image != nullptr) XDestroyImage(image);
    return {{shape.width, shape.height}, rgba};
}

void dropOn(unsigned long window, const std::string& address) {
    const auto display = connection();
    const Atom selection = XInternAtom(display.get(), "XdndSelection", False);
    const Atom type = XInternAtom(display.get(), "text/uri-list", False);
    XChangeProperty(display.get(), window, selection, type, 8, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(address.data()), static_cast<int>(address.size()));
    XEvent event{};
    event.xselection = {SelectionNotify, 0, True, display.get(), window, selection, type, selection, CurrentTime};
    XSendEvent(display.get(), window, False, NoEventMask, &event);
}

} // namespace deuce::test
