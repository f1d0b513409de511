#include "app/audio_output/soundtrack.hpp"

#include "scene/node_access.hpp"
#include "systems/mixer/voice_queue.hpp"

#include <algorithm>
#include <cerrno>
#include <cmath>

namespace deuce::detail {

namespace {

/// Mixing stays this far behind the scene, so that a sound can still be given a time in the recent past.
constexpr double mixingDelaySeconds = 10;

std::int64_t audioFrameAt(double seconds) { return std::llround(seconds * Mixer::sampleRate); }

} // namespace

Soundtrack::Soundtrack(std::string name, double startSeconds)
    : name(std::move(name)), firstFrame(audioFrameAt(startSeconds)) {}

void Soundtrack::checkLength(const std::string& name, double seconds) {
    // A WAV file counts its bytes in 32 bits.
    if (seconds > 6 * 3600)
        throw FileError(message("cannot write ", inQuotes(name), ": a soundtrack is 6 hours at most"));
}

void Soundtrack::collect(const Scene& scene, double now) {
    const double offset = now - scene.time().count(); // Not zero once a handler has replaced the scene.
    for (const VoiceEvent& event : VoiceQueue::take(stateOf(scene), lastScene)) {
        heard = heard || event.type == VoiceEvent::Type::Start;
        mixer.schedule(audioFrameAt(event.time + offset), event);
    }
    if (heard) writeUntil(now - mixingDelaySeconds);
}

void Soundtrack::writeUntil(double seconds) {
    const std::int64_t end = audioFrameAt(seconds);
    checkLength(name, static_cast<double>(end - firstFrame) / Mixer::sampleRate);
    if (!wav) {
        file.open(wav.emplace(name).temporaryPath(), std::ios::binary);
        file << wavHeader(Mixer::sampleRate, 2, 0);
    }
    constexpr std::int64_t chunkFrames = 4096;
    std::vector<float> samples;
    std::vector<std::int16_t> pcm;
    while (mixer.frame() < end && file) {
        const bool isBeforeStart = mixer.frame() < firstFrame;
        samples.resize(2 * std::min(chunkFrames, (isBeforeStart ? std::min(firstFrame, end) : end) - mixer.frame()));
        mixer.render(samples);
        if (isBeforeStart) continue;
        pcm.clear();
        for (const float sample : samples) pcm.push_back(static_cast<std::int16_t>(std::lround(sample * 32767)));
        file.write(reinterpret_cast<const char*>(pcm.data()),
                   static_cast<std::streamsize>(pcm.size() * sizeof(pcm[0])));
    }
    checkFile();
}

AtomicFile& Soundtrack::finish(double endSeconds) {
    writeUntil(endSeconds);
    file.seekp(0);
    file << wavHeader(Mixer::sampleRate, 2,
                      static_cast<std::uint32_t>(std::max<std::int64_t>(0, mixer.frame() - firstFrame)));
    file.close();
    checkFile();
    return *wav;
}

void Soundtrack::checkFile() const {
    if (!file) throw FileError(message("cannot write ", inQuotes(name), ": ", std::generic_category().message(errno)));
}

} // namespace deuce::detail
