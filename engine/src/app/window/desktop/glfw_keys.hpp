#pragma once

#include <deuce/input/keys.hpp>

#include <optional>
#include <string_view>

namespace deuce::detail {

/// The key at GLFW's `position`. `label` is what it prints in the user's layout, and is empty if it prints nothing.
std::optional<Key> keyFromGlfw(int position, std::string_view label);

} // namespace deuce::detail
