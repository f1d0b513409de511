#pragma once

#include "base/parse_number.hpp"
#include "systems/replay/input_event.hpp"

#include <utility>

namespace deuce::detail {

/// The value that the user is typing for a slider. Dear ImGui's own text field is not used, as the way to give it keys
/// differs between its versions.
class NumberEntry {
public:
    void begin(const std::string& sliderName) {
        slider = sliderName;
        typed.clear();
    }
    void cancel() { slider.clear(); }
    [[nodiscard]] bool isActive() const { return !slider.empty(); }
    [[nodiscard]] const std::string& sliderName() const { return slider; }
    [[nodiscard]] const std::string& text() const { return typed; }

    /// Keeps what can be part of a number. A comma is a decimal point.
    void type(unsigned character) {
        const char ascii = character < 128 ? static_cast<char>(character) : ' ';
        if (!isActive() || typed.size() >= 24 ||
            std::string_view("0123456789+-.,eE").find(ascii) == std::string_view::npos)
            return;
        typed += ascii == ',' ? '.' : ascii;
    }
    /// Enter finishes, unless the text is no number yet. Escape cancels, and Backspace deletes.
    std::optional<SliderChange> press(Key key) {
        if (key == Key::Backspace && !typed.empty()) typed.pop_back();
        if (key == Key::Escape) cancel();
        return key == Key::Enter && (typed.empty() || parseNumber<double>(typed)) ? finish() : std::nullopt;
    }
    /// Stops the typing. Empty unless the text is a number.
    std::optional<SliderChange> finish() {
        std::string name = std::exchange(slider, {});
        const std::optional<double> value = parseNumber<double>(typed);
        if (name.empty() || !value) return std::nullopt;
        return SliderChange{std::move(name), *value};
    }

private:
    std::string slider; ///< Empty while nothing is being typed.
    std::string typed;
};

} // namespace deuce::detail
