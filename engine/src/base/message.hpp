#pragma once

#include <deuce/base/error.hpp>
#include <deuce/base/values.hpp>

#include <concepts>
#include <string>
#include <string_view>

namespace deuce::detail {

void append(std::string& text, std::string_view part);
void append(std::string& text, float part);
void append(std::string& text, double part);
void append(std::string& text, glm::vec2 part);
void append(std::string& text, glm::vec3 part);
void append(std::string& text, glm::dvec3 part);
void append(std::string& text, glm::quat part);
void append(std::string& text, Color part);
void append(std::string& text, Size part);
template <std::integral Whole>
void append(std::string& text, Whole part) {
    text += std::to_string(part);
}

/// Joins text and values. No part is ever read as a format, and no locale is involved.
template <class... Parts>
std::string message(const Parts&... parts) {
    std::string text;
    (append(text, parts), ...);
    return text;
}

std::string inQuotes(std::string_view text);

/// Reports something that went wrong but did not stop the work.
void warn(std::string_view text);

} // namespace deuce::detail
