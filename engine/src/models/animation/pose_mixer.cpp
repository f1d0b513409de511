#include "models/animation/pose_mixer.hpp"

#include "systems/deformation/deformed_shape.hpp"

#include <algorithm>
#include <numeric>

#include <glm/ext/quaternion_double.hpp>

namespace deuce::detail {
namespace {

/// Whether its last key is not its first, as in a walk that moves forward.
bool endsElsewhere(const AnimationChannel& channel, AnimatedProperty property, std::size_t size) {
    const std::size_t tangent = channel.interpolation == KeyInterpolation::CubicSpline ? size : 0;
    const float* first = channel.values.data() + tangent;
    const float* last = channel.values.data() + channel.values.size() - size - tangent;
    if (property == AnimatedProperty::Rotation)
        return std::abs(std::inner_product(first, first + 4, last, 0.0F)) < 0.9999F;
    return !std::equal(first, first + size, last,
                       [](float a, float b) { return std::abs(a - b) <= 1e-3F * (1 + std::abs(a)); });
}

void setAnimatedProperty(NodeRef node, AnimatedProperty property, std::span<const float> value, Move move) {
    if (property == AnimatedProperty::MorphWeights) return setMorphWeights(node, value, move);
    const glm::vec3 vector(value[0], value[1], value[2]);
    if (!Check::isFinite(vector)) return; // A spline's tangents can carry it out of range.
    if (property == AnimatedProperty::Position) node.store().setPosition(node.index, vector, move);
    // A jump in rotation or scale ends the motion of both, so one that changes nothing is left out.
    if (property == AnimatedProperty::Scale && vector != node.block.local.scale[node.slot]) {
        node.store().setScale(node.index, vector, move);
    }
    if (property == AnimatedProperty::Rotation) {
        const glm::quat rotation = glm::normalize(glm::dquat(value[3], vector));
        if (rotation != node.block.local.rotation[node.slot]) node.store().setRotation(node.index, rotation, move);
    }
    node.store().reportChange(node.index);
}

} // namespace

PoseMixer::Sum& PoseMixer::sumFor(const ClipSet& set, std::uint32_t target) {
    places.resize(set.targets.size());
    std::size_t& place = places[target];
    if (place >= sums.size() || sums[place].target != target) {
        place = sums.size();
        sums.push_back({target, numbers.size()});
        numbers.resize(numbers.size() + set.targets[target].rest.size());
    }
    return sums[place];
}

void PoseMixer::accumulate(Sum& sum, AnimatedProperty property, std::span<const float> value, float weight) {
    float* total = numbers.data() + sum.first;
    sum.weight += weight;
    // A quaternion and its negative are one rotation, and only the nearer of the two may be added.
    const bool opposite =
        property == AnimatedProperty::Rotation && std::inner_product(value.begin(), value.end(), total, 0.0F) < 0;
    for (std::size_t at = 0; at < value.size(); ++at) total[at] += (opposite ? -weight : weight) * value[at];
}

void PoseMixer::add(const ClipSet& set, const AnimationClip& clip, float time, float weight, bool wrapped) {
    for (const AnimationChannel& channel : clip.channels) {
        const AnimationTarget& target = set.targets[channel.target];
        sample.resize(target.rest.size());
        sampleChannel(channel, target.property, time, sample);
        Sum& sum = sumFor(set, channel.target);
        accumulate(sum, target.property, sample, weight);
        sum.jumps |= weight == 1 && (channel.interpolation == KeyInterpolation::Step ||
                                     (wrapped && endsElsewhere(channel, target.property, sample.size())));
    }
}

void PoseMixer::apply(const ClipSet& set, std::span<const Node> nodes, bool asMotion) {
    for (Sum& sum : sums) {
        const AnimationTarget& target = set.targets[sum.target];
        if (sum.weight < 1) accumulate(sum, target.property, target.rest, 1 - sum.weight);
        for (const std::uint32_t index : target.nodes) {
            if (NodeAccess::block(nodes[index]) == nullptr) continue;
            setAnimatedProperty(resolve(nodes[index], "Animation"), target.property,
                                std::span(numbers).subspan(sum.first, target.rest.size()),
                                asMotion && !sum.jumps ? Move::Motion : Move::Jump);
        }
    }
    sums.clear();
    numbers.clear();
}

} // namespace deuce::detail
