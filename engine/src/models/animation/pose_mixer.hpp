#pragma once

#include "models/animation/clips.hpp"

#include <deuce/scene/node.hpp>

namespace deuce::detail {

/// Adds up weighted samples of a model's clips, and poses its nodes with the result.
class PoseMixer {
public:
    /// With `wrapped`, the clip has just looped, so a channel that ends elsewhere than it starts jumps back.
    void add(const ClipSet& set, const AnimationClip& clip, float time, float weight, bool wrapped);

    /// Poses every target that was added, and starts afresh. Where a target's weights add up to less than 1, its
    /// rest value makes up the difference.
    void apply(const ClipSet& set, std::span<const Node> nodes, bool asMotion);

private:
    struct Sum {
        std::uint32_t target = 0;
        std::size_t first = 0; ///< In `numbers`.
        float weight = 0;
        bool jumps = false;
    };

    Sum& sumFor(const ClipSet& set, std::uint32_t target);
    void accumulate(Sum& sum, AnimatedProperty property, std::span<const float> value, float weight);

    std::vector<Sum> sums;
    std::vector<std::size_t> places; // In `sums`, by target. A place counts only if its Sum names the target.
    std::vector<float> numbers;
    std::vector<float> sample;
};

} // namespace deuce::detail
