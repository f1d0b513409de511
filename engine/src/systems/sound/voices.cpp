#include "systems/sound/voices.hpp"

#include "systems/cameras/cameras.hpp"
#include "systems/mixer/voice_queue.hpp"

#include <algorithm>
#include <atomic>
#include <limits>

namespace deuce::detail {

namespace {

constexpr std::size_t maxHistory = 1000000;

/// Unique in the process, since a voice may ring on after its scene is replaced.
std::uint64_t nextVoiceId() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

} // namespace

Sound::Voice Voices::play(const SharedClip& clip, Node source, const Sound::Options& options) {
    const double start = options.time.value_or(state.clock.time());
    const double length = options.loop ? std::numeric_limits<double>::infinity() : clip->seconds() / options.pitch;
    Sound::Voice handle;
    handle.root = state.root;
    handle.id = nextVoiceId();
    voices[handle.id] = {clip, options, source, start, start + length, source.alive() ? panOf(source) : 0};

    std::deque<double>& times = history[clip];
    times.push_back(start);
    if (times.size() > maxHistory) times.pop_front();
    return handle;
}

std::vector<double> Voices::timesPlayed(const SharedClip& clip) const {
    const auto found = history.find(clip);
    if (found == history.end()) return {};
    std::vector<double> times(found->second.begin(), found->second.end());
    std::sort(times.begin(), times.end());
    return times;
}

Voices::Voice* Voices::find(const Sound::Voice& handle) {
    SceneState* state = NodeAccess::state(handle.root);
    if (state == nullptr) return nullptr;
    auto& voices = state->system<Voices>().voices;
    const auto found = voices.find(handle.id);
    return found == voices.end() || found->second.stopped ? nullptr : &found->second;
}

void Voices::setPitch(const Sound::Voice& handle, double pitch) {
    Voice* voice = find(handle);
    if (voice == nullptr) return;
    const double from = std::max(voice->start, NodeAccess::stateOfLive(handle.root).clock.time());
    voice->end = from + (voice->end - from) * std::exchange(voice->options.pitch, pitch) / pitch;
}

float Voices::panOf(Node source) const {
    const View view = viewOf(state, {1, 1});
    glm::dvec3 seen = view.toView(source.worldPosition());
    // An orthographic view has no angles, so the listener stands as far back as the view is high.
    if (view.orthographic) seen.z = 1 / view.focalLength;
    const double pan = seen.x / glm::length(seen);
    return std::isfinite(pan) ? static_cast<float>(pan) : 0;
}

void Voices::send(std::uint64_t id, Voice& voice, double time) {
    auto* queue = state.systems.find<VoiceQueue>();
    if (queue == nullptr || (voice.stopped && !voice.sent)) return;
    const glm::vec2 balance(std::min(1.0F, 1 - voice.pan), std::min(1.0F, 1 + voice.pan));
    VoiceEvent event{voice.stopped ? VoiceEvent::Type::Stop : VoiceEvent::Type::Change,
                     time,
                     id,
                     balance * static_cast<float>(voice.options.volume),
                     voice.options.pitch,
                     voice.options.loop};
    if (!voice.sent) {
        event.type = VoiceEvent::Type::Start;
        event.time = voice.start;
        event.clip = voice.clip;
    } else if (!voice.stopped && event.gains == voice.sent->gains && event.pitch == voice.sent->pitch) {
        return;
    }
    queue->openDevice = openAudioDevice;
    queue->events.push_back(*(voice.sent = event));
}

void Voices::endTick(const Tick& tick) {
    for (auto entry = voices.begin(); entry != voices.end();) {
        Voice& voice = entry->second;
        if (voice.source.alive()) {
            voice.pan = panOf(voice.source);
        } else if (voice.source != Node{} && voice.options.loop) {
            voice.stopped = true;
        }
        if (voice.start <= tick.time) send(entry->first, voice, tick.time);
        entry = voice.stopped || voice.end <= tick.time ? voices.erase(entry) : std::next(entry);
    }
}

} // namespace deuce::detail
