#pragma once

#include "render/gl/passes/painter.hpp"

namespace deuce::detail {

/// Blends see-through shapes over the picture, from back to front.
void drawClear(Painter& painter);

} // namespace deuce::detail
