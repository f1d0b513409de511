#pragma once

#include "scene/node_access.hpp"
#include "systems/mixer/mixer.hpp"

#include <deuce/sound.hpp>

#include <deque>
#include <map>

namespace deuce::detail {

/// The sounds that a scene is playing. It follows their nodes, and tells the VoiceQueue of each change.
class Voices final : public System {
public:
    struct Voice {
        SharedClip clip;
        Sound::Options options;
        Node source; ///< Unset for a sound that has no place.
        double start = 0;
        double end = 0;
        float pan = 0; ///< From -1, at the left, to 1.
        bool stopped = false;
        std::optional<VoiceEvent> sent{};
    };

    explicit Voices(SceneState& state) : state(state) {}

    Sound::Voice play(const SharedClip& clip, Node source, const Sound::Options& options);
    [[nodiscard]] std::vector<double> timesPlayed(const SharedClip& clip) const;
    /// Null once it has ended or was stopped.
    static Voice* find(const Sound::Voice& handle);
    static void setPitch(const Sound::Voice& handle, double pitch);

    void endTick(const Tick& tick) override;

private:
    [[nodiscard]] float panOf(Node source) const;
    void send(std::uint64_t id, Voice& voice, double time);

    SceneState& state;
    std::map<std::uint64_t, Voice> voices;
    std::map<SharedClip, std::deque<double>> history;
};

} // namespace deuce::detail
