#include "app/web/scene_controls.hpp"

#include "app/window/window_keys.hpp"
#include "scene/node_access.hpp"
#include "systems/input/controls.hpp"
#include "systems/input/keyboard.hpp"

#include <deuce/behaviours/orbit.hpp>

#include <cmath>

namespace deuce::detail {
namespace {

template <class Items, class ToJson>
std::string jsonArray(const Items& items, ToJson toJson) {
    std::string text;
    for (const auto& item : items) text += message(text.empty() ? "" : ",", toJson(item));
    return "[" + text + "]";
}

std::string keyJson(Key key, std::string_view description) {
    return message(R"({"name":)", jsonString(keyName(key)), R"(,"description":)", jsonString(description), "}");
}

/// The keys that are bound, and then those that the scene only asks about.
std::string sceneKeysJson(const Keyboard& keyboard) {
    std::vector<std::string> keys;
    for (const Keyboard::Binding& binding : keyboard.bindings())
        keys.push_back(keyJson(binding.key, binding.description));
    for (int code = 0; code < keyCount; ++code) {
        if (keyboard.uses(static_cast<Key>(code))) keys.push_back(keyJson(static_cast<Key>(code), ""));
    }
    return jsonArray(keys, [](const std::string& key) { return key; });
}

/// Those with no label get no button.
std::string windowKeysJson(const Scene& scene, const WindowController& window) {
    std::vector<std::string> keys;
    const bool paused = window.pacer.isPaused();
    for (const WindowKey& own : windowKeys) {
        if (!window.offersKey(scene, own.key)) continue;
        const bool shown =
            own.key == restartKey || own.key == pauseKey || own.key == (paused ? stepKey : slowMotionKey);
        keys.push_back(keyJson(own.key, !shown ? "" : own.key == pauseKey && paused ? "Resume" : own.label));
    }
    return jsonArray(keys, [](const std::string& key) { return key; });
}

std::string sliderJson(const Controls::NamedSlider& named) {
    return message(R"({"name":)", jsonString(named.name), R"(,"min":)", named.slider.min, R"(,"max":)",
                   named.slider.max, R"(,"value":)", named.slider.value, R"(,"step":)", named.slider.step, "}");
}

std::string plotJson(const Controls::Plot& plot) {
    std::vector<float> values(plot.values.size());
    for (std::size_t age = 0; age < values.size(); ++age) values[age] = plot.before(age);
    return message(R"({"name":)", jsonString(plot.name), R"(,"length":)", Controls::plotLength, R"(,"values":)",
                   jsonArray(values, [](float value) { return std::isfinite(value) ? message(value) : "null"; }), "}");
}

} // namespace

std::string jsonString(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\' || (letter >= 0 && letter < ' ')) {
            constexpr std::string_view digits = "0123456789abcdef";
            quoted += {'\\', 'u', '0', '0', digits[letter / 16], digits[letter % 16]};
        } else {
            quoted += letter;
        }
    }
    return quoted + '"';
}

std::string sceneControlsJson(const Scene& scene, const WindowController& window, std::string_view status) {
    const Controls& controls = stateOf(scene).system<Controls>();
    return message(
        R"({"keys":)", sceneKeysJson(stateOf(scene).system<Keyboard>()), R"(,"windowKeys":)",
        windowKeysJson(scene, window), R"(,"sliders":)", jsonArray(controls.sliders, sliderJson), R"(,"buttons":)",
        jsonArray(controls.buttons, [](const auto& button) { return jsonString(button.name); }), R"(,"plots":)",
        jsonArray(controls.plots, plotJson), R"(,"panelAnchor":)", static_cast<int>(controls.panelAnchor),
        R"(,"panelFolded":)", jsonBool(controls.panelFolded), R"(,"status":)", jsonString(status), R"(,"usesWheel":)",
        jsonBool(static_cast<bool>(scene.camera().behaviour<Orbit>())), "}");
}

} // namespace deuce::detail
