#pragma once

#include "scene/node_access.hpp"

#include <span>

// Skins and morph targets. Their poses are worked out here, with no GL, and the vertex shader applies them.

namespace deuce::detail {

/// How far each joint and morph target of a geometry reaches. A posed shape is bounded by these, with no pass over
/// its vertices.
struct InfluenceBounds {
    explicit InfluenceBounds(const Geometry& geometry);

    std::vector<glm::vec4> joints;   ///< A sphere round the vertices that each joint moves: centre and radius.
    std::vector<float> morphTargets; ///< The longest offset of each.
};

/// How a geometry's joints are bound to a skeleton. Copies of a model share it.
struct Skin {
    std::vector<Affine> inverseBinds{}; ///< From the geometry's space to each joint's.
    std::vector<Affine> restMatrices{}; ///< The joint matrices at load, which stand in for a joint that was removed.
    Affine anchorToShape{};             ///< As it was at load, so that moving the shape's own node moves the skin.
};

/// The state of a deformed shape at one moment.
struct DeformedPose {
    std::vector<Affine> jointMatrices; ///< Each takes the geometry's space to the shape's.
    std::vector<float> weights;        ///< Of the morph targets.
};

/// The component of a shape that has a skin, morph targets or both. Morph targets apply first.
struct DeformedShape {
    std::shared_ptr<const InfluenceBounds> influences{};
    std::shared_ptr<const Skin> skin{};
    std::vector<Node> joints{};
    Node anchor{}; ///< The joints are measured from this node: the shape or an ancestor.

    std::vector<float> weights{};
    std::vector<float> previousWeights{}; ///< Before the motion of tick `weightsTick`.
    std::int64_t weightsTick = -1;

    // Caches: see updateDeformations.
    mutable DeformedPose pose{};
    /// Its place in one array of every shape's pose. The entries before it are a list of its morph targets, with an
    /// end mark, and from it on there are three entries for each joint.
    mutable std::size_t poseOffset = 0;
};

/// Adds `weight` times the offsets to the vertices.
void applyMorphTarget(const MorphTarget& target, float weight, std::vector<Vertex>& vertices);

/// Makes a shape follow its joints and weights.
void addDeformation(NodeRef shape, DeformedShape deformed);

/// Weights past the shape's last morph target are ignored.
void setMorphWeights(NodeRef shape, std::span<const float> weights, Move move);

/// Brings each deformed shape's `pose` and bounding sphere up to date. Call it before the world bounds are updated.
/// Inside an InterpolationScope, `blend` is that scope's share.
void updateDeformations(SceneState& state, float blend = 1);

} // namespace deuce::detail
