#include "systems/deformation/deformed_shape.hpp"

#include "scene/deformation.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

namespace deuce::detail {
namespace {

/// In double precision, as the determinant of a small model underflows a float. Empty if it is singular.
std::optional<Affine> inverseOf(const Affine& affine) {
    const glm::dmat3 linear(affine.linear);
    if (!std::isnormal(glm::determinant(linear))) return std::nullopt;
    const glm::dmat3 inverse = glm::inverse(linear);
    return Affine{inverse, -(inverse * glm::dvec3(affine.origin))};
}

void poseJoints(const NodeStore& store, const DeformedShape& shape, std::vector<Affine>& matrices) {
    if (!shape.skin) return matrices.clear();
    matrices = shape.skin->restMatrices;
    if (!shape.anchor.alive()) return;
    const Affine anchor = store.world(NodeAccess::index(shape.anchor));
    const std::optional<Affine> toAnchor = inverseOf({anchor.linear});
    if (!toAnchor) return;
    const Affine toShape = shape.skin->anchorToShape * *toAnchor;
    for (std::size_t joint = 0; joint < matrices.size(); ++joint) {
        if (NodeAccess::block(shape.joints[joint]) == nullptr) continue;
        Affine world = store.world(NodeAccess::index(shape.joints[joint]));
        world.origin -= anchor.origin; // First, which keeps the digits of a model that is far from the origin.
        matrices[joint] = toShape * world * shape.skin->inverseBinds[joint];
    }
}

void poseWeights(const DeformedShape& shape, std::int64_t tick, float blend, std::vector<float>& weights) {
    weights = shape.weights;
    if (blend == 1 || shape.weightsTick != tick) return;
    for (std::size_t target = 0; target < weights.size(); ++target)
        weights[target] = glm::mix(shape.previousWeights[target], weights[target], blend);
}

std::vector<Vertex> deformedVertices(NodeRef node) {
    const Geometry& geometry = *node.batchKey().geometry;
    const DeformedShape& shape = *node.store().findComponent<DeformedShape>(node.index);
    std::vector<Vertex> vertices = geometry.vertices;
    for (std::size_t target = 0; target < shape.weights.size(); ++target)
        applyMorphTarget(geometry.morphTargets[target], shape.weights[target], vertices);

    std::vector<Affine> matrices;
    poseJoints(node.store(), shape, matrices);
    for (std::size_t at = 0; at < geometry.joints.size(); ++at) {
        Affine blended{glm::mat3(0)};
        for (int influence = 0; influence < 4; ++influence) {
            const Affine& joint = matrices[geometry.joints[at][influence]];
            blended.linear += joint.linear * geometry.weights[at][influence];
            blended.origin += joint.origin * geometry.weights[at][influence];
        }
        vertices[at].position = blended.apply(vertices[at].position);
        vertices[at].normal = blended.linear * vertices[at].normal;
    }
    return vertices;
}

/// No length grows by a larger factor, by Gershgorin's theorem.
float maxStretchOf(const glm::mat3& axes) {
    const float skew = std::abs(glm::dot(axes[0], axes[1])) + std::abs(glm::dot(axes[1], axes[2])) +
                       std::abs(glm::dot(axes[2], axes[0]));
    return std::sqrt(std::max({glm::dot(axes[0], axes[0]), glm::dot(axes[1], axes[1]), glm::dot(axes[2], axes[2])}) +
                     skew);
}

/// A skinned vertex is a weighted mean of its places under each joint, so it lies within a sphere round all of those.
Deformation boundsOfPose(const Geometry& geometry, const DeformedShape& shape) {
    float morphRadius = 0;
    for (std::size_t target = 0; target < shape.pose.weights.size(); ++target)
        morphRadius += std::abs(shape.pose.weights[target]) * shape.influences->morphTargets[target];
    if (!shape.skin) return {deformedVertices, geometry.centre, geometry.radius + morphRadius};

    const std::vector<glm::vec4>& spheres = shape.influences->joints;
    const auto centreOf = [&](std::size_t joint) { return shape.pose.jointMatrices[joint].apply(spheres[joint]); };
    Bounds box{centreOf(0), centreOf(0)};
    for (std::size_t joint = 1; joint < spheres.size(); ++joint)
        box = {glm::min(box.min, centreOf(joint)), glm::max(box.max, centreOf(joint))};
    Deformation bounds{deformedVertices, (box.min + box.max) / 2.0F};
    for (std::size_t joint = 0; joint < spheres.size(); ++joint) {
        const float radius = (spheres[joint].w + morphRadius) * maxStretchOf(shape.pose.jointMatrices[joint].linear);
        bounds.radius = std::max(bounds.radius, glm::distance(centreOf(joint), bounds.centre) + radius);
    }
    return bounds;
}

bool samePose(const DeformedPose& one, const DeformedPose& other) {
    return one.weights == other.weights &&
           std::equal(one.jointMatrices.begin(), one.jointMatrices.end(), other.jointMatrices.begin(),
                      other.jointMatrices.end(),
                      [](const Affine& a, const Affine& b) { return a.origin == b.origin && a.linear == b.linear; });
}

/// A shape whose pose is unchanged is left alone, so that a still scene is not extracted again.
void updatePose(NodeRef node, const DeformedShape& shape, float blend, DeformedPose& scratch) {
    poseJoints(node.store(), shape, scratch.jointMatrices);
    poseWeights(shape, node.state.clock.ticks(), blend, scratch.weights);
    if (samePose(scratch, shape.pose)) return;
    shape.pose = scratch;
    node.store().setDeformation(node.index, boundsOfPose(*node.batchKey().geometry, shape));
}

} // namespace

InfluenceBounds::InfluenceBounds(const Geometry& geometry) {
    for (const MorphTarget& target : geometry.morphTargets) {
        float& longest = morphTargets.emplace_back();
        for (const glm::vec3 offset : target.positions) longest = std::max(longest, glm::length(offset));
    }
    const auto forEachInfluence = [&](auto visit) {
        for (std::size_t at = 0; at < 4 * geometry.joints.size(); ++at) {
            const auto influence = static_cast<int>(at % 4);
            if (geometry.weights[at / 4][influence] > 0)
                visit(geometry.joints[at / 4][influence], geometry.vertices[at / 4].position);
        }
    };
    constexpr float huge = std::numeric_limits<float>::max();
    std::vector<Bounds> boxes;
    forEachInfluence([&](std::size_t joint, glm::vec3 point) {
        if (joint >= boxes.size()) boxes.resize(joint + 1, {glm::vec3(huge), glm::vec3(-huge)});
        boxes[joint] = {glm::min(boxes[joint].min, point), glm::max(boxes[joint].max, point)};
    });
    for (const Bounds& box : boxes) joints.emplace_back((box.min + box.max) / 2.0F, 0);
    forEachInfluence([&](std::size_t joint, glm::vec3 point) {
        joints[joint].w = std::max(joints[joint].w, glm::distance(point, glm::vec3(joints[joint])));
    });
}

void applyMorphTarget(const MorphTarget& target, float weight, std::vector<Vertex>& vertices) {
    if (weight == 0) return;
    for (std::size_t at = 0; at < target.positions.size(); ++at) vertices[at].position += weight * target.positions[at];
    for (std::size_t at = 0; at < target.normals.size(); ++at) vertices[at].normal += weight * target.normals[at];
}

void addDeformation(NodeRef shape, DeformedShape deformed) {
    DeformedPose scratch;
    updatePose(shape, shape.component<DeformedShape>() = std::move(deformed), 1, scratch);
}

void setMorphWeights(NodeRef shape, std::span<const float> weights, Move move) {
    auto& deformed = shape.component<DeformedShape>();
    const std::int64_t tick = move == Move::Motion ? shape.state.clock.ticks() : -1;
    if (std::exchange(deformed.weightsTick, tick) != tick) deformed.previousWeights = deformed.weights;
    std::copy_n(weights.begin(), std::min(weights.size(), deformed.weights.size()), deformed.weights.begin());
}

void updateDeformations(SceneState& state, float blend) {
    DeformedPose scratch;
    std::size_t offset = 0;
    for (const auto& [generation, entry] : state.store.components<DeformedShape>()) {
        const DeformedShape& shape = entry.value;
        offset += shape.weights.size() + 1;
        // The shape's draw record holds the offset, so a new one counts as a change.
        if (std::exchange(shape.poseOffset, offset) != offset) shape.pose = {};
        offset += 3 * shape.joints.size();
        if (state.store.visibleInTree(entry.node)) updatePose({state, entry.node}, shape, blend, scratch);
    }
}

} // namespace deuce::detail
