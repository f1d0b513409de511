#include "base/message.hpp"

#define FMT_HEADER_ONLY
#include <fmt/compile.h>

#include <iterator>

namespace deuce::detail {

void append(std::string& text, std::string_view part) { text += part; }
void append(std::string& text, float part) { fmt::format_to(std::back_inserter(text), FMT_COMPILE("{}"), part); }
void append(std::string& text, double part) { fmt::format_to(std::back_inserter(text), FMT_COMPILE("{}"), part); }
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
