#include "app/command_line/flag_values.hpp"

#include "base/message.hpp"
#include "base/parse_number.hpp"
#include "systems/input/keyboard.hpp"

#include <limits>

namespace deuce::detail {
namespace {

constexpr int maxSide = 16384;
constexpr double maxSeconds = 1e6;
constexpr std::int64_t maxFrames = 1'000'000'000;

template <class Number>
std::optional<Number> numberBetween(std::string_view text, Number min, Number max) {
    const std::optional<Number> value = parseNumber<Number>(text);
    return value && *value >= min && *value <= max ? value : std::nullopt;
}

/// What stands before and after the last of `marks`. With no mark, nothing stands after it.
std::pair<std::string_view, std::string_view> splitAt(std::string_view text, std::string_view marks) {
    const std::size_t at = text.find_last_of(marks);
    if (at == std::string_view::npos) return {text, {}};
    return {text.substr(0, at), text.substr(at + 1)};
}

[[noreturn]] void expected(std::string_view form, std::string_view text) {
    throw InvalidArgument(message("expected ", form, ", got ", inQuotes(text)));
}

std::string everyKeyName() {
    std::string names = "A to Z, 0 to 9, F1 to F12";
    for (int code = static_cast<int>(Key::Space); code < keyCount; ++code) {
        names += ", " + keyName(static_cast<Key>(code));
    }
    return names;
}

} // namespace

Size parseSize(std::string_view text) {
    const auto [before, after] = splitAt(text, "xX");
    const auto width = numberBetween(before, 1, maxSide);
    const auto height = numberBetween(after, 1, maxSide);
    if (!width || !height) {
        expected(message("WxH in pixels, such as 1280x720, each from 1 to the limit of ", maxSide), text);
    }
    return {*width, *height};
}

double parseSeconds(std::string_view text) {
    const auto seconds = numberBetween(text, 0.0, maxSeconds);
    if (!seconds) expected("seconds from 0 to 1000000", text);
    return *seconds;
}

double parseFps(std::string_view text) {
    const auto fps = numberBetween(text, 0.01, 1000.0);
    if (!fps) expected("frames a second from 0.01 to 1000", text);
    return *fps;
}

KeyPress parsePress(std::string_view text) {
    const auto [name, seconds] = splitAt(text, "@");
    if (seconds.empty()) expected("KEY@SECONDS, such as Space@1.5", text);
    const auto key = keyNamed(name);
    if (!key) throw InvalidArgument(message("unknown key ", inQuotes(name), "; the keys are ", everyKeyName()));
    return {*key, parseSeconds(seconds)};
}

SliderSetting parseSetting(std::string_view text) {
    const auto [name, number] = splitAt(text, "=");
    const auto value = numberBetween(number, std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max());
    if (!value) expected("NAME=NUMBER, such as gravity=1.6", text);
    return {std::string(name), *value};
}

FrameRange parseFrames(std::string_view text) {
    const auto [before, after] = splitAt(text, ":");
    const auto first = numberBetween<std::int64_t>(before, 0, maxFrames);
    const auto end = numberBetween<std::int64_t>(after, 0, maxFrames);
    if (!first || !end || *end <= *first) expected("A:B with 0 <= A < B <= 1000000000, such as 0:600", text);
    return {*first, *end};
}

std::string parseName(std::string_view text) {
    if (text.empty()) expected("a name", text);
    return std::string(text);
}

} // namespace deuce::detail
