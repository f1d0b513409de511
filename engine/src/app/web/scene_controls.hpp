#pragma once

#include "app/window/window_controller.hpp"

namespace deuce::detail {

/// A scene's keys, sliders, buttons and plots: see SceneControls in web/types.d.ts.
std::string sceneControlsJson(const Scene& scene, const WindowController& window, std::string_view status);

/// With its quotes.
std::string jsonString(std::string_view text);

inline const char* jsonBool(bool value) { return value ? "true" : "false"; }

} // namespace deuce::detail
