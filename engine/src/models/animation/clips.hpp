#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace deuce::detail {

enum class AnimatedProperty : std::uint8_t { Position, Rotation, Scale, MorphWeights };
enum class KeyInterpolation : std::uint8_t { Step, Linear, CubicSpline };

/// One property of a model that some clip animates. A rotation's numbers are x, y, z and w.
struct AnimationTarget {
    AnimatedProperty property{};
    std::vector<std::uint32_t> nodes{}; ///< Several where one mesh's weights apply to each of its parts.
    std::vector<float> rest{};          ///< Its value in the file, which also gives the count of its numbers.
};

/// The keys of one target.
struct AnimationChannel {
    std::uint32_t target = 0;
    KeyInterpolation interpolation{};
    std::vector<float> times{};  ///< In seconds, in order; at least one.
    std::vector<float> values{}; ///< One value a key. A cubic spline has three: in-tangent, value and out-tangent.
};

struct AnimationClip {
    std::string name{};
    std::vector<AnimationChannel> channels{};
    float duration = 0; ///< Where it stops if it does not loop, in seconds.
    float period = 0;   ///< The length of one loop. It is longer than `duration` where the end blends into the start.
};

/// All of a model's animation.
struct ClipSet {
    std::vector<AnimationTarget> targets;
    std::vector<AnimationClip> clips;
};

/// Writes the channel's value at `time` to `value`, which has the target's size. Outside the keys it holds the nearest.
void sampleChannel(const AnimationChannel& channel, AnimatedProperty property, float time, std::span<float> value);

/// Names the nameless clips, and numbers any that share a name.
void makeNamesUnique(std::vector<AnimationClip>& clips);

} // namespace deuce::detail
