#include "base/argument_check.hpp"
#include "models/gltf/nodes.hpp"
#include "models/text/excerpt.hpp"

#include <algorithm>
#include <cmath>

namespace deuce::detail {
namespace {

std::optional<AnimationTarget> animationTargetOf(const ImportedModel& model, const GltfPlacement& placement,
                                                 const std::string& path) {
    const Pose& pose = model.nodes[placement.node].pose;
    const auto target = [&](AnimatedProperty property, std::vector<float> rest) {
        return AnimationTarget{property, {placement.node}, std::move(rest)};
    };
    if (path == "translation")
        return target(AnimatedProperty::Position, {pose.position.x, pose.position.y, pose.position.z});
    if (path == "scale") return target(AnimatedProperty::Scale, {pose.scale.x, pose.scale.y, pose.scale.z});
    if (path == "rotation") {
        return target(AnimatedProperty::Rotation, {pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w});
    }
    if (path != "weights" || placement.morphedShapes.empty()) return std::nullopt;
    return AnimationTarget{AnimatedProperty::MorphWeights, placement.morphedShapes, placement.weights};
}

KeyInterpolation interpolationNamed(const std::string& name) {
    if (name == "STEP") return KeyInterpolation::Step;
    if (name == "CUBICSPLINE") return KeyInterpolation::CubicSpline;
    if (name != "LINEAR") refuse("an animation has the unknown interpolation ", excerpt(name));
    return KeyInterpolation::Linear;
}

std::vector<float> readKeyNumbers(GltfReader& reader, const GltfAccessor& accessor) {
    reader.budget.spend(accessor.count, accessor.components * sizeof(float));
    std::vector<float> numbers;
    numbers.reserve(accessor.count * accessor.components);
    for (std::size_t element = 0; element < accessor.count; ++element) {
        for (int component = 0; component < accessor.components; ++component) {
            const double number = accessor.number(element, component);
            if (!(std::abs(number) <= maxLength)) refuse("an animation has a key of ", number);
            numbers.push_back(static_cast<float>(number));
        }
    }
    return numbers;
}

/// Mirrors z, and gives length 1 to rotations that were stored with few bits.
void toEngineFrame(AnimationChannel& channel, AnimatedProperty property) {
    std::vector<float>& values = channel.values;
    for (std::size_t at = 2; property == AnimatedProperty::Position && at < values.size(); at += 3) values[at] *= -1;
    for (std::size_t at = 0; property == AnimatedProperty::Rotation && at < values.size(); at += 4) {
        glm::dvec4 turn(-values[at], -values[at + 1], values[at + 2], values[at + 3]);
        if (channel.interpolation != KeyInterpolation::CubicSpline && glm::length(turn) > 0)
            turn = glm::normalize(turn);
        for (int part = 0; part < 4; ++part) values[at + part] = static_cast<float>(turn[part]);
    }
}

AnimationChannel readChannel(GltfReader& reader, const gltf::AnimationSampler& sampler, std::uint32_t index) {
    const AnimationTarget& target = reader.model.animations.targets[index];
    const int components = target.property == AnimatedProperty::MorphWeights ? 1 : static_cast<int>(target.rest.size());
    AnimationChannel channel{index, interpolationNamed(sampler.interpolation),
                             readKeyNumbers(reader, reader.accessor(sampler.input, "a key's time", 1, 1)),
                             readKeyNumbers(reader, reader.accessor(sampler.output, "a key", components, components))};
    const std::uint64_t needed = std::uint64_t{channel.times.size()} * target.rest.size() *
                                 (channel.interpolation == KeyInterpolation::CubicSpline ? 3 : 1);
    if (needed == 0 || channel.values.size() < needed) {
        refuse("an animation has ", channel.values.size(), " numbers for ", channel.times.size(), " keys, which need ",
               needed);
    }
    channel.values.resize(static_cast<std::size_t>(needed));
    toEngineFrame(channel, target.property);
    return channel;
}

} // namespace

void convertGltfAnimations(GltfReader& reader, const std::vector<GltfPlacement>& placements) {
    ClipSet& set = reader.model.animations;
    std::map<std::pair<int, std::string>, std::uint32_t> targets;
    const auto targetOf = [&](const gltf::AnimationChannel& channel) {
        if (channel.target_node < 0) return noIndex; // An extension, which has its own warning, names the target.
        const GltfPlacement& placement = gltfItem(placements, channel.target_node, "node");
        const auto [entry, isNew] = targets.try_emplace({channel.target_node, channel.target_path}, noIndex);
        if (!isNew || placement.node == noIndex) return entry->second;
        if (auto target = animationTargetOf(reader.model, placement, channel.target_path)) {
            entry->second = static_cast<std::uint32_t>(set.targets.size());
            set.targets.push_back(std::move(*target));
        }
        return entry->second;
    };
    for (const gltf::Animation& animation : reader.json.animations) {
        AnimationClip& clip = set.clips.emplace_back(AnimationClip{animation.name});
        std::set<std::uint32_t> animated;
        for (const gltf::AnimationChannel& source : animation.channels) {
            const std::uint32_t target = targetOf(source);
            if (target == noIndex || !animated.insert(target).second) continue;
            AnimationChannel channel =
                readChannel(reader, gltfItem(animation.samplers, source.sampler, "sampler"), target);
            if (!std::is_sorted(channel.times.begin(), channel.times.end())) {
                reader.model.warn(
                    message("the clip ", excerpt(clip.name), " has keys out of order, and those are not played"));
                continue;
            }
            clip.period = clip.duration = std::max(clip.duration, channel.times.back());
            clip.channels.push_back(std::move(channel));
        }
    }
    makeNamesUnique(set.clips);
}

} // namespace deuce::detail
