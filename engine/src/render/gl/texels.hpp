#pragma once

#include "resources/pixels.hpp"

#include <optional>

namespace deuce::detail {

/// `pixels` as a texture must hold them, or empty if they already are: with light premultiplied by alpha, so that
/// filtering leaves no dark fringe, and shrunk, with a warning, if a side is over `maxSize`.
std::optional<Pixels> asTexels(const Pixels& pixels, int maxSize);

} // namespace deuce::detail
