#include "app/audio_output/speaker.hpp"

#include "scene/node_access.hpp"
#include "systems/mixer/voice_queue.hpp"

#include <algorithm>
#include <cmath>

namespace deuce::detail {

void Speaker::update(const Scene& scene, bool paused) {
    SceneState& state = stateOf(scene);
    std::vector<VoiceEvent> events = VoiceQueue::take(state, lastScene);
    const double frameStart = std::exchange(lastTime, state.clock.time());
    const auto open = state.system<VoiceQueue>().openDevice;
    if (open != nullptr && !std::exchange(triedDevice, true)) {
        device = open(Mixer::sampleRate, [this](std::span<float> samples) {
            const std::lock_guard lock(mutex);
            mixer.render(samples);
        });
    }
    if (!device) return;
    device->setPaused(paused);

    // The events of one frame keep their spacing, so a slow frame rate does not bunch them. None may overtake those
    // of an earlier frame, or a loop could be stopped before it starts.
    constexpr double maxDelaySeconds = 0.25;
    const std::lock_guard lock(mutex);
    const std::int64_t earliest = lastScheduled;
    for (VoiceEvent& event : events) {
        const double delay = std::clamp(event.time - frameStart, 0.0, maxDelaySeconds);
        const std::int64_t frame =
            std::max<std::int64_t>(earliest, mixer.frame() + std::llround(delay * Mixer::sampleRate));
        lastScheduled = std::max(lastScheduled, frame);
        mixer.schedule(frame, std::move(event));
    }
}

} // namespace deuce::detail
