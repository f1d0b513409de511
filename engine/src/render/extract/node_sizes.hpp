#pragma once

#include "render/extract/draw_list.hpp"

namespace deuce::detail {

/// A user's shader works in the node's own space, and so needs the node's size apart from its scale. For shapes that
/// have one, this replaces each colour channel of the packed record by a size whose lowest byte is that channel.
void packNodeSizes(const DrawList& list, const NodeStore& store, ShapeRecord* shapes);

} // namespace deuce::detail
