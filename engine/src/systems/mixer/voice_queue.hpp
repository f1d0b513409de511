#pragma once

#include "platform/audio_device.hpp"
#include "scene/scene_state.hpp"
#include "systems/mixer/mixer.hpp"

#include <utility>

namespace deuce::detail {

/// Carries a scene's sounds to whatever plays or records them. That output makes the queue by its first take(); a scene
/// that has no output queues nothing.
class VoiceQueue final : public System {
public:
    explicit VoiceQueue(SceneState& /*state*/) {}

    /// Empties the scene's queue. If the scene is not the one of the last call, the old one's loops are stopped first.
    static std::vector<VoiceEvent> take(SceneState& state, std::uint64_t& lastScene) {
        std::vector<VoiceEvent> taken = std::exchange(state.system<VoiceQueue>().events, {});
        const std::uint64_t previous = std::exchange(lastScene, state.serial);
        if (previous != 0 && previous != state.serial) {
            const double time = taken.empty() ? state.clock.time() : taken.front().time;
            taken.insert(taken.begin(), {.type = VoiceEvent::Type::StopAllLoops, .time = time});
        }
        return taken;
    }

    std::vector<VoiceEvent> events;
    /// Set along with the first event. Calling it only through here keeps the audio library out of silent programs.
    decltype(&openAudioDevice) openDevice = nullptr;
};

} // namespace deuce::detail
