#pragma once

#include "scene/node_store.hpp"

#include <deuce/materials/bitmap.hpp>

namespace deuce::detail {

/// The component of a SkyBox: a cube map, in the order of SkyBox::Options::faces.
using SkyFaces = std::array<Bitmap, 6>;

/// The first visible SkyBox in the order added; null if there is none.
const Components<SkyFaces>::Entry* visibleSky(const NodeStore& store);

} // namespace deuce::detail
