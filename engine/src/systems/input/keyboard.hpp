#pragma once

#include "scene/scene_state.hpp"

#include <deuce/input/keys.hpp>

#include <bitset>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace deuce::detail {

inline constexpr int keyCount = static_cast<int>(Key::RightBracket) + 1;

/// The enumerator's name, but "7" for Key::Digit7.
std::string keyName(Key key);
/// The key of that name in any letter case. "Digit7", "Ctrl", "Command", "Esc" and "Return" are known too.
std::optional<Key> keyNamed(std::string_view name);

/// Which keys are held, and who listens. Repeats follow scene time, so they are the same in a window and in a test.
class Keyboard final : public System {
public:
    struct Binding {
        Key key;
        std::string description;
        std::function<void()> handler;
        bool repeats;
    };

    explicit Keyboard(SceneState& state) : state(state) {}

    void bind(Binding binding);
    /// Each queues its event for the start of the next tick.
    void post(KeyDown event);
    void post(KeyUp event);
    void handleInput(const Tick& tick) override;
    [[nodiscard]] bool isDown(Key key) const;
    /// Whether the program has bound `key`, or has asked if it is down.
    [[nodiscard]] bool uses(Key key) const { return used[static_cast<std::size_t>(key)]; }
    [[nodiscard]] const std::deque<Binding>& bindings() const { return bound; }

private:
    struct Held {
        Key key;
        double nextRepeat;
    };

    void press(Key key, double time);
    void release(Key key);
    void fire(Key key, bool isRepeat);

    SceneState& state;
    std::deque<Binding> bound; // Stays put while a handler binds another key.
    std::vector<Held> held;
    mutable std::bitset<256> used;
};

} // namespace deuce::detail
