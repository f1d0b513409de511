#include "base/ascii.hpp"
#include "systems/input/keyboard.hpp"

#include <array>

namespace deuce::detail {

std::string keyName(Key key) {
    static constexpr auto fromSpace = std::to_array<std::string_view>(
        {"Space",     "Enter",     "Escape",     "Tab",   "Backspace",   "Insert",      "Delete", "Home",
         "End",       "PageUp",    "PageDown",   "Left",  "Right",       "Up",          "Down",   "Shift",
         "Control",   "Alt",       "Minus",      "Equal", "Plus",        "Comma",       "Period", "Slash",
         "Backslash", "Semicolon", "Apostrophe", "Grave", "LeftBracket", "RightBracket"});
    static_assert(static_cast<int>(Key::Space) + fromSpace.size() == keyCount);
    const auto after = [key](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
    if (key <= Key::Z) return {static_cast<char>('A' + after(Key::A))};
    if (key <= Key::Digit9) return std::to_string(after(Key::Digit0));
    if (key <= Key::F12) return 'F' + std::to_string(after(Key::F1) + 1);
    return std::string(fromSpace.at(after(Key::Space)));
}

std::optional<Key> keyNamed(std::string_view name) {
    if (name.size() == 6 && equalsIgnoringCase(name.substr(0, 5), "Digit") && name[5] <= '9') name.remove_prefix(5);
    for (int code = 0; code < keyCount; ++code) {
        if (equalsIgnoringCase(name, keyName(static_cast<Key>(code)))) return static_cast<Key>(code);
    }
    for (const auto& [alias, key] :
         {std::pair{"Ctrl", Key::Control}, {"Command", Key::Control}, {"Esc", Key::Escape}, {"Return", Key::Enter}}) {
        if (equalsIgnoringCase(name, alias)) return key;
    }
    return std::nullopt;
}

} // namespace deuce::detail
