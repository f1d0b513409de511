#include "app/window/desktop/glfw_keys.hpp"

#include <GLFW/glfw3.h>

namespace deuce::detail {
namespace {

Key keyAfter(Key first, int steps) { return static_cast<Key>(static_cast<int>(first) + steps); }

/// The letter or punctuation key that prints an ASCII character.
std::optional<Key> keyWithLabel(int character) {
    if (character >= 'a' && character <= 'z') return keyAfter(Key::A, character - 'a');
    if (character >= 'A' && character <= 'Z') return keyAfter(Key::A, character - 'A');
    constexpr std::string_view fromMinus = R"(-=+,./\;'`[])";
    const std::size_t place = character < 128 ? fromMinus.find(static_cast<char>(character)) : std::string_view::npos;
    if (place == std::string_view::npos) return std::nullopt;
    return keyAfter(Key::Minus, static_cast<int>(place));
}

std::optional<Key> keyInEveryLayout(int position) {
    // The top row bears the digits even where they need Shift, as on AZERTY.
    if (position >= GLFW_KEY_0 && position <= GLFW_KEY_9) return keyAfter(Key::Digit0, position - GLFW_KEY_0);
    if (position >= GLFW_KEY_KP_0 && position <= GLFW_KEY_KP_9) return keyAfter(Key::Digit0, position - GLFW_KEY_KP_0);
    if (position >= GLFW_KEY_F1 && position <= GLFW_KEY_F12) return keyAfter(Key::F1, position - GLFW_KEY_F1);
    switch (position) {
    case GLFW_KEY_SPACE: return Key::Space;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return Key::Enter;
    case GLFW_KEY_ESCAPE: return Key::Escape;
    case GLFW_KEY_TAB: return Key::Tab;
    case GLFW_KEY_BACKSPACE: return Key::Backspace;
    case GLFW_KEY_INSERT: return Key::Insert;
    case GLFW_KEY_DELETE: return Key::Delete;
    case GLFW_KEY_HOME: return Key::Home;
    case GLFW_KEY_END: return Key::End;
    case GLFW_KEY_PAGE_UP: return Key::PageUp;
    case GLFW_KEY_PAGE_DOWN: return Key::PageDown;
    case GLFW_KEY_LEFT: return Key::Left;
    case GLFW_KEY_RIGHT: return Key::Right;
    case GLFW_KEY_UP: return Key::Up;
    case GLFW_KEY_DOWN: return Key::Down;
    case GLFW_KEY_LEFT_SHIFT:
    case GLFW_KEY_RIGHT_SHIFT: return Key::Shift;
    case GLFW_KEY_LEFT_CONTROL:
    case GLFW_KEY_RIGHT_CONTROL:
    case GLFW_KEY_LEFT_SUPER:
    case GLFW_KEY_RIGHT_SUPER: return Key::Control;
    case GLFW_KEY_LEFT_ALT:
    case GLFW_KEY_RIGHT_ALT: return Key::Alt;
    case GLFW_KEY_KP_ADD: return Key::Plus;
    case GLFW_KEY_KP_SUBTRACT: return Key::Minus;
    case GLFW_KEY_KP_DIVIDE: return Key::Slash;
    case GLFW_KEY_KP_DECIMAL: return Key::Period;
    case GLFW_KEY_KP_EQUAL: return Key::Equal;
    default: return std::nullopt;
    }
}

} // namespace

std::optional<Key> keyFromGlfw(int position, std::string_view label) {
    if (const auto key = keyInEveryLayout(position)) return key;
    if (const auto key = label.size() == 1 ? keyWithLabel(label[0]) : std::nullopt) return key;
    return keyWithLabel(position); // GLFW numbers a printing key by its character in the US layout.
}

} // namespace deuce::detail
