#pragma once

#include "render/extract/draw_list.hpp"

namespace deuce::detail {

/// Finds the parts of the screen in which shadows can fall on the `ground` node, and keeps them in `areas`.
/// Empty where that would save little. `sun` is the view of the coarsest shadow map.
std::optional<GroundShadows> findGroundShadows(const NodeStore& store, const DrawList& seen, Index ground,
                                               const View& sun, std::vector<PixelRect>& areas);

} // namespace deuce::detail
