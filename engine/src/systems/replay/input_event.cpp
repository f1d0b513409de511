#include "systems/replay/input_event.hpp"

#include "systems/behaviours/orbit.hpp"
#include "systems/input/controls.hpp"
#include "systems/input/keyboard.hpp"

#include <algorithm>

namespace deuce::detail {

namespace {

struct InputApplier {
    void operator()(KeyDown event) const { state.system<Keyboard>().post(event); }
    void operator()(KeyUp event) const { state.system<Keyboard>().post(event); }
    template <class MouseEvent>
    void operator()(const MouseEvent& event) const {
        state.system<MouseState>().post(event);
    }
    void operator()(const Gesture& gesture) const { orbitActiveCamera(state, gesture); }
    void operator()(const SliderChange& change) const {
        state.system<Controls>().setSliderValue(change.name, change.value);
    }
    void operator()(const ButtonPress& press) const { state.system<Controls>().pressButton(press.name); }
    void operator()(Restart /*restart*/) const {}

    SceneState& state;
};

} // namespace

std::optional<InputEvent> fitToScene(SceneState& state, const InputEvent& event) {
    auto& controls = state.system<Controls>();
    if (const auto* press = std::get_if<ButtonPress>(&event); press != nullptr && !controls.hasButton(press->name))
        return std::nullopt;
    const auto* change = std::get_if<SliderChange>(&event);
    if (change == nullptr) return event;
    const Controls::NamedSlider* named = controls.findSlider(change->name);
    if (named == nullptr || std::isnan(change->value)) return std::nullopt;
    const double value = snappedToStep(named->slider, std::clamp(change->value, named->slider.min, named->slider.max));
    if (value == named->slider.value) return std::nullopt;
    return SliderChange{change->name, value};
}

void applyInput(SceneState& state, const InputEvent& event) { std::visit(InputApplier{state}, event); }

} // namespace deuce::detail
