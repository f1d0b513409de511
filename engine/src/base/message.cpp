#include "base/message.hpp"

#define FMT_HEADER_ONLY
#include <fmt/compile.h>

#include <cmath>

namespace deuce::detail {
namespace {

/// The fewest digits that read back as `value`. From a million up it has an exponent, as with printf's %g.
template <class Real>
void appendShortest(std::string& text, Real value) {
    std::string digits = fmt::format(FMT_COMPILE("{}"), value);
    if (std::abs(value) >= 1e6 && std::abs(value) < 1e16) { // From 1e16 up, fmt writes an exponent itself.
        std::erase_if(digits, [](char letter) { return letter == '-' || letter == '.'; });
        digits = fmt::format(FMT_COMPILE("{:.{}e}"), value, static_cast<int>(digits.find_last_not_of('0')));
    }
    text += digits;
}

} // namespace

void append(std::string& text, std::string_view part) { text += part; }
void append(std::string& text, float part) { appendShortest(text, part); }
void append(std::string& text, double part) { appendShortest(text, part); }
void append(std::string& text, glm::vec2 part) { text += message("{", part.x, ", ", part.y, "}"); }
void append(std::string& text, glm::vec3 part) { text += message("{", part.x, ", ", part.y, ", ", part.z, "}"); }
void append(std::string& text, glm::dvec3 part) { text += message("{", part.x, ", ", part.y, ", ", part.z, "}"); }
void append(std::string& text, Size part) { text += message(part.width, "x", part.height); }

void append(std::string& text, glm::quat part) {
    text += message("{", part.w, ", ", part.x, ", ", part.y, ", ", part.z, "}");
}

void append(std::string& text, Color part) {
    text += message("{", part.r, ", ", part.g, ", ", part.b, ", ", part.a, "}");
}

std::string inQuotes(std::string_view text) { return message("\"", text, "\""); }

} // namespace deuce::detail
