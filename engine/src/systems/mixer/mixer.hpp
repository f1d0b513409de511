#pragma once

#include "resources/audio_clip.hpp"

#include <glm/vec2.hpp>

#include <map>
#include <span>

namespace deuce::detail {

/// A change to one voice, which is one playing of a sound.
struct VoiceEvent {
    enum class Type : std::uint8_t { Start, Change, Stop, StopAllLoops };

    Type type = Type::Start;
    double time = 0; ///< Scene time, in seconds.
    std::uint64_t id = 0;
    glm::vec2 gains{1}; ///< Left and right.
    double pitch = 1;
    bool loop = false;
    SharedClip clip{};
};

/// Adds voices together into one stereo signal. Each event takes effect at its own sample.
class Mixer {
public:
    static constexpr int sampleRate = 48000;
    /// Beyond this many, a new voice replaces the oldest one that does not loop.
    static constexpr std::size_t maxVoices = 64;

    /// An event for a frame that is already rendered takes effect at the next frame.
    void schedule(std::int64_t frame, VoiceEvent event) { events.emplace(frame, std::move(event)); }
    /// Writes the next frames, as interleaved samples from -1 to 1.
    void render(std::span<float> samples);
    /// How many frames have been rendered.
    [[nodiscard]] std::int64_t frame() const { return rendered; }

private:
    struct Voice {
        VoiceEvent settings;
        glm::vec2 gains;     ///< They move towards those in `settings` gradually, as a step would click.
        double position = 0; ///< In frames of the clip.
        bool stopping = false;
    };

    void apply(const VoiceEvent& event);
    /// False once the voice has ended.
    static bool mix(Voice& voice, std::span<float> samples);

    std::multimap<std::int64_t, VoiceEvent> events;
    std::vector<Voice> voices;
    std::int64_t rendered = 0;
};

} // namespace deuce::detail
