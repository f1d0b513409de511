#include "base/message.hpp"

#include <array>
#include <charconv>
#include <cstdio>
#include <mutex>

namespace deuce {
namespace {

struct WarningSink {
    std::mutex mutex;
    std::function<void(std::string_view)> handler;
};

WarningSink& warningSink() {
    static WarningSink sink;
    return sink;
}

template <class Real>
void appendShortest(std::string& text, Real value) {
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value, std::chars_format::general).ptr);
}

} // namespace

void setWarningHandler(std::function<void(std::string_view)> handler) {
    const std::lock_guard lock(warningSink().mutex);
    warningSink().handler = std::move(handler);
}

namespace detail {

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

void warn(std::string_view text) {
    std::unique_lock lock(warningSink().mutex);
    const auto handler = warningSink().handler;
    lock.unlock();
    if (handler) {
        handler(text);
    } else {
        const std::string line = message("warning: ", text, "\n");
        std::fwrite(line.data(), 1, line.size(), stderr);
    }
}

} // namespace detail
} // namespace deuce
