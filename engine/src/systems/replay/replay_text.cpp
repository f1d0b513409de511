#include "systems/replay/replay_text.hpp"

#include "base/parse_number.hpp"
#include "systems/input/keyboard.hpp"

#include <algorithm>
#include <limits>

namespace deuce::detail {

namespace {

constexpr std::array<std::string_view, 3> buttonNames{"Left", "Right", "Middle"};
/// The characters of a name that are written with a backslash, and the letter that stands for each.
constexpr std::string_view escapedCharacters = "\\\"\n\r";
constexpr std::string_view escapeLetters = "\\\"nr";

std::string escapedName(std::string_view name) {
    std::string text;
    for (const char character : name) {
        const std::size_t escape = escapedCharacters.find(character);
        if (escape != std::string_view::npos) text += '\\';
        text += escape != std::string_view::npos ? escapeLetters[escape] : character;
    }
    return inQuotes(text);
}

struct EventFormatter {
    template <class MouseEvent>
    static std::string place(const MouseEvent& event) {
        return message(event.pixel.x, " ", event.pixel.y, " in ", event.size.width, " ", event.size.height);
    }
    static std::string_view nameOf(MouseButton button) { return buttonNames.at(static_cast<std::size_t>(button)); }

    std::string operator()(KeyDown event) const { return "key-down " + keyName(event.key); }
    std::string operator()(KeyUp event) const { return "key-up " + keyName(event.key); }
    std::string operator()(const MouseMove& event) const { return "mouse-move " + place(event); }
    std::string operator()(const MouseDown& event) const {
        return message("mouse-down ", nameOf(event.button), " ", place(event));
    }
    std::string operator()(const MouseUp& event) const {
        return message("mouse-up ", nameOf(event.button), " ", place(event));
    }
    std::string operator()(MouseWheel event) const { return message("wheel ", event.steps); }
    std::string operator()(const Gesture& event) const {
        return message("orbit ", event.turn.x, " ", event.turn.y, " ", event.pan.x, " ", event.pan.y, " ", event.wheel);
    }
    std::string operator()(const SliderChange& event) const {
        return message("slider ", escapedName(event.name), " ", event.value);
    }
    std::string operator()(const ButtonPress& event) const { return "button " + escapedName(event.name); }
    std::string operator()(Restart /*event*/) const { return "restart"; }
};

[[noreturn]] void failExpecting(std::string_view wanted, std::string_view found) {
    std::string shown(found.substr(0, 40));
    std::replace_if(
        shown.begin(), shown.end(), [](char byte) { return byte < ' ' || byte > '~'; }, '?');
    throw InvalidArgument(
        message("expected ", wanted, ", got ", found.empty() ? "the end of the line" : inQuotes(shown)));
}

template <class Number>
Number numberInRange(std::string_view text, std::string_view meaning, Number min, Number max) {
    const std::optional<Number> value = parseNumber<Number>(text);
    if (!value || *value < min || *value > max) failExpecting(message(meaning, " from ", min, " to ", max), text);
    return *value;
}

} // namespace

std::string formatEvent(const InputEvent& event) { return std::visit(EventFormatter{}, event); }

std::string_view LineScanner::word() {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
    const std::string_view found = rest.substr(0, rest.find_first_of(" \t"));
    rest.remove_prefix(found.size());
    return found;
}

bool LineScanner::accept(std::string_view keyword) {
    const std::string_view before = rest;
    if (word() == keyword) return true;
    rest = before;
    return false;
}

void LineScanner::expect(std::string_view keyword) {
    if (!accept(keyword)) failExpecting(inQuotes(keyword), word());
}

void LineScanner::expectEnd() {
    if (!accept("")) failExpecting("the end of the line", word());
}

std::int64_t LineScanner::integer(std::string_view meaning, std::int64_t min, std::int64_t max) {
    return numberInRange(word(), meaning, min, max);
}

double LineScanner::number(std::string_view meaning, double min, double max) {
    return numberInRange(word(), meaning, min, max);
}

std::string LineScanner::quotedName() {
    const std::size_t open = rest.find_first_not_of(" \t");
    if (open == std::string_view::npos || rest[open] != '"') failExpecting("a name in quotes", word());
    std::string name;
    for (std::size_t at = open + 1; at < rest.size(); ++at) {
        if (rest[at] == '"') {
            rest.remove_prefix(at + 1);
            return name;
        }
        const bool escaped = rest[at] == '\\' && at + 1 < rest.size();
        const std::size_t escape = escaped ? escapeLetters.find(rest[++at]) : 0;
        if (escape == std::string_view::npos) failExpecting(R"(one of \\, \", \n and \r)", rest.substr(at - 1, 2));
        name += escaped ? escapedCharacters[escape] : rest[at];
    }
    failExpecting("a closing quote", {});
}

Key LineScanner::key() {
    const std::string_view name = word();
    const std::optional<Key> found = keyNamed(name);
    if (!found) failExpecting("the name of a key", name);
    return *found;
}

MouseButton LineScanner::button() {
    for (std::size_t index = 0; index < buttonNames.size(); ++index) {
        if (accept(buttonNames[index])) return static_cast<MouseButton>(index);
    }
    failExpecting("Left, Right or Middle", word());
}

MouseMove LineScanner::place() {
    MouseMove move;
    // Read as floats, since rounding twice could change a bit.
    for (const int axis : {0, 1}) move.pixel[axis] = numberInRange(word(), "a pixel", -1e9F, 1e9F);
    expect("in");
    move.size.width = numberInRange(word(), "the view's width", 1, 1'000'000);
    move.size.height = numberInRange(word(), "the view's height", 1, 1'000'000);
    return move;
}

Gesture LineScanner::gesture() {
    Gesture read;
    for (double* part : {&read.turn.x, &read.turn.y, &read.pan.x, &read.pan.y, &read.wheel})
        *part = number("a number", -1e9, 1e9);
    return read;
}

InputEvent LineScanner::event() {
    const std::string_view kind = word();
    if (kind == "key-down") return KeyDown{key()};
    if (kind == "key-up") return KeyUp{key()};
    if (kind == "mouse-move") return place();
    if (kind == "mouse-down" || kind == "mouse-up") {
        const MouseButton which = button();
        const MouseMove at = place();
        return kind == "mouse-up" ? InputEvent(MouseUp{at.pixel, at.size, which}) : MouseDown{at.pixel, at.size, which};
    }
    if (kind == "wheel") return MouseWheel{number("the wheel's steps", -1e9, 1e9)};
    if (kind == "orbit") return gesture();
    if (kind == "slider") {
        std::string name = quotedName();
        const double largest = std::numeric_limits<double>::max();
        return SliderChange{std::move(name), number("a value", -largest, largest)};
    }
    if (kind == "button") return ButtonPress{quotedName()};
    if (kind == "restart") return Restart{};
    failExpecting("an event, such as key-down or mouse-move", kind);
}

} // namespace deuce::detail
