#include "systems/input/keyboard.hpp"

#include "scene/check.hpp"

#include <algorithm>

namespace deuce::detail {
namespace {

constexpr double firstRepeatSeconds = 0.5;
constexpr double repeatSeconds = 1.0 / 30;

Key knownKey(Key key, std::string_view call) {
    if (static_cast<int>(key) >= keyCount) Check(call).fail(message("unknown key ", static_cast<int>(key)));
    return key;
}

} // namespace

void Keyboard::bind(Binding binding) {
    const char* call = binding.repeats ? "onKeyRepeat" : "onKey";
    knownKey(binding.key, call);
    if (!binding.handler) Check(call).fail("the handler for " + keyName(binding.key) + " is empty");
    used.set(static_cast<std::size_t>(binding.key));
    bound.push_back(std::move(binding));
}

void Keyboard::press(Key key, double time) {
    release(key);
    held.push_back({key, time + firstRepeatSeconds});
    fire(key, false);
}

void Keyboard::release(Key key) {
    std::erase_if(held, [key](const Held& one) { return one.key == key; });
}

void Keyboard::handleInput(const Tick& tick) {
    for (Held& one : held) {
        while (one.nextRepeat <= tick.time + 1e-9) {
            one.nextRepeat += repeatSeconds;
            fire(one.key, true);
        }
    }
}

bool Keyboard::isDown(Key key) const {
    used.set(static_cast<std::size_t>(key));
    return std::any_of(held.begin(), held.end(), [key](const Held& one) { return one.key == key; });
}

void Keyboard::fire(Key key, bool isRepeat) {
    // NOLINTNEXTLINE(modernize-loop-convert): a handler may bind another key.
    for (std::size_t place = 0, count = bound.size(); place < count; ++place) {
        if (bound[place].key == key && (bound[place].repeats || !isRepeat)) bound[place].handler();
    }
}

void Keyboard::post(KeyDown event) {
    state.events.emplace_back([this, key = knownKey(event.key, "post")] { press(key, state.clock.time()); });
}

void Keyboard::post(KeyUp event) {
    state.events.emplace_back([this, key = knownKey(event.key, "post")] { release(key); });
}

} // namespace deuce::detail
