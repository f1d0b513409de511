#pragma once

#include <deuce/materials/bitmap.hpp>

#include <string>

// Xlib is kept to a file of its own, as its macros clash with GoogleTest's names.
namespace deuce::test {

/// What the X server shows in the window of that id; clear while it is out of sight.
Bitmap screenshotOf(unsigned long window);
/// The last step of a drag and drop, in which a file manager hands over a `file://` address.
void dropOn(unsigned long window, const std::string& address);

} // namespace deuce::test
