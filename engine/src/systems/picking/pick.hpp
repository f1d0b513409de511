#pragma once

#include "scene/scene_state.hpp"

#include <deuce/input/pointer.hpp>

#include <optional>

namespace deuce::detail {

/// What Scene::pick does.
std::optional<Hit> pick(SceneState& state, glm::vec2 pixel, Size size);

} // namespace deuce::detail
