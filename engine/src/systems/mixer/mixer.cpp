#include "systems/mixer/mixer.hpp"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/spline.hpp>

#include <algorithm>
#include <cmath>

namespace deuce::detail {

namespace {

/// The share of a change of gain that is made in each frame: most of it within 5 ms.
constexpr float gainSmoothing = 0.01F;

glm::vec2 frameAt(const AudioClip& clip, std::int64_t frame, bool loop) {
    const auto count = static_cast<std::int64_t>(clip.frames());
    if (frame < 0 || frame >= count) {
        if (!loop) return {0, 0};
        frame = (frame + count) % count;
    }
    const std::int16_t* samples = &clip.samples[static_cast<std::size_t>(frame) * clip.channels];
    return glm::vec2(samples[0], samples[clip.channels - 1]) / 32768.0F;
}

/// Catmull-Rom interpolation, which keeps more of the treble than a straight line does.
glm::vec2 interpolateClip(const AudioClip& clip, double position, bool loop) {
    const auto frame = static_cast<std::int64_t>(position);
    const auto share = static_cast<float>(position - static_cast<double>(frame));
    return glm::catmullRom(frameAt(clip, frame - 1, loop), frameAt(clip, frame, loop), frameAt(clip, frame + 1, loop),
                           frameAt(clip, frame + 2, loop), share);
}

/// Leaves quiet samples as they are, and bends loud ones towards 1, where clipping would crackle.
float softLimit(float sample) {
    constexpr float knee = 0.9F;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + (1 - knee) * excess / (excess + 1 - knee), sample);
}

} // namespace

void Mixer::apply(const VoiceEvent& event) {
    if (event.type == VoiceEvent::Type::Start) {
        if (voices.size() == maxVoices) {
            const auto once =
                std::find_if(voices.begin(), voices.end(), [](const Voice& one) { return !one.settings.loop; });
            voices.erase(once != voices.end() ? once : voices.begin());
        }
        voices.push_back({event, event.gains});
        return;
    }
    for (Voice& voice : voices) {
        if (event.type == VoiceEvent::Type::StopAllLoops ? !voice.settings.loop : voice.settings.id != event.id)
            continue;
        voice.stopping = voice.stopping || event.type != VoiceEvent::Type::Change;
        voice.settings.gains = voice.stopping ? glm::vec2(0) : event.gains;
        if (!voice.stopping) voice.settings.pitch = event.pitch;
    }
}

bool Mixer::mix(Voice& voice, std::span<float> samples) {
    const VoiceEvent& settings = voice.settings;
    const AudioClip& clip = *settings.clip;
    const auto length = static_cast<double>(clip.frames());
    const double step = settings.pitch * clip.sampleRate / sampleRate;
    for (std::size_t at = 0; at < samples.size(); at += 2) {
        const glm::vec2 frame = voice.gains * interpolateClip(clip, voice.position, settings.loop);
        samples[at] += frame.x;
        samples[at + 1] += frame.y;

        const glm::vec2 gap = settings.gains - voice.gains;
        const bool arrived = std::abs(gap.x) + std::abs(gap.y) < 1e-4F;
        voice.gains = arrived ? settings.gains : voice.gains + gap * gainSmoothing;
        voice.position += step;
        if ((arrived && voice.stopping) || (voice.position >= length && !settings.loop)) return false;
        if (voice.position >= length) voice.position = std::fmod(voice.position, length);
    }
    return true;
}

void Mixer::render(std::span<float> samples) {
    std::fill(samples.begin(), samples.end(), 0.0F);
    for (std::span<float> rest = samples; rest.size() >= 2;) {
        for (; !events.empty() && events.begin()->first <= rendered; events.erase(events.begin()))
            apply(events.begin()->second);
        auto frames = static_cast<std::int64_t>(rest.size() / 2);
        if (!events.empty()) frames = std::min(frames, events.begin()->first - rendered);
        const std::span<float> part = rest.first(2 * static_cast<std::size_t>(frames));
        std::erase_if(voices, [part](Voice& voice) { return !mix(voice, part); });
        rest = rest.subspan(part.size());
        rendered += frames;
    }
    for (float& sample : samples) sample = softLimit(sample);
}

} // namespace deuce::detail
