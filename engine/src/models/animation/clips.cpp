#include "models/animation/clips.hpp"

#include "base/message.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace deuce::detail {

void sampleChannel(const AnimationChannel& channel, AnimatedProperty property, float time, std::span<float> value) {
    const std::vector<float>& times = channel.times;
    const bool cubic = channel.interpolation == KeyInterpolation::CubicSpline;
    const std::size_t size = value.size();
    const auto valueAt = [&](std::size_t key) { return channel.values.data() + size * (cubic ? 3 * key + 1 : key); };
    const auto next = static_cast<std::size_t>(std::upper_bound(times.begin(), times.end(), time) - times.begin());
    const float* from = valueAt(next > 0 ? next - 1 : 0);
    if (next == 0 || next == times.size() || channel.interpolation == KeyInterpolation::Step) {
        std::copy_n(from, size, value.begin());
        return;
    }
    const float* to = valueAt(next);
    const float span = times[next] - times[next - 1];
    const float t = (time - times[next - 1]) / span;
    if (cubic) {
        const float* outTangent = from + size;
        const float* inTangent = to - size;
        for (std::size_t at = 0; at < size; ++at) {
            value[at] = glm::mix(from[at], to[at], t * t * (3 - 2 * t)) +
                        span * t * (t - 1) * ((t - 1) * outTangent[at] + t * inTangent[at]);
        }
    } else if (property == AnimatedProperty::Rotation) {
        const glm::quat turn =
            glm::slerp(glm::quat(from[3], from[0], from[1], from[2]), glm::quat(to[3], to[0], to[1], to[2]), t);
        std::copy_n(std::array{turn.x, turn.y, turn.z, turn.w}.begin(), 4, value.begin());
    } else {
        for (std::size_t at = 0; at < size; ++at) value[at] = glm::mix(from[at], to[at], t);
    }
}

void makeNamesUnique(std::vector<AnimationClip>& clips) {
    std::set<std::string> taken;
    for (const AnimationClip& clip : clips) taken.insert(clip.name);
    std::map<std::string, int> uses;
    for (AnimationClip& clip : clips) {
        int& count = uses[clip.name];
        if (!clip.name.empty() && count == 0) {
            count = 1;
            continue;
        }
        const std::string stem = clip.name.empty() ? "Clip" : clip.name;
        do {
            clip.name = message(stem, " ", ++count);
        } while (!taken.insert(clip.name).second);
    }
}

} // namespace deuce::detail
