#pragma once

#include "render/extract/draw_list.hpp"

namespace deuce::detail {

/// Lays out the pose of every skinned or morphed shape as deform.glsl reads it, in whole rows of a table.
/// Call updateDeformations first.
void extractPoses(const NodeStore& store, std::vector<glm::vec4>& texels);

/// For those shapes, replaces the alpha of the packed record by bits that also hold the place of its pose.
void packPoseOffsets(const DrawList& list, const NodeStore& store, ShapeRecord* shapes);

} // namespace deuce::detail
