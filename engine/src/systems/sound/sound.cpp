#include "base/interner.hpp"
#include "platform/asset_path.hpp"
#include "platform/read_file.hpp"
#include "resources/audio/decode.hpp"
#include "systems/sound/voices.hpp"

namespace deuce {

using namespace detail;

namespace {

void checkVolume(const Check& check, double volume) { check.range("volume", volume, 0, 1000); }

void checkPitch(const Check& check, double pitch) { check.range("pitch", pitch, 0.01, 100); }

Sound::Voice startVoice(SceneState& state, const SharedClip& clip, Node source, const Sound::Options& options) {
    const Check check(source, "Sound::play");
    if (!clip) check.fail("the sound is empty; make one with Sound::load");
    checkVolume(check, options.volume);
    checkPitch(check, options.pitch);
    if (options.time) check.length("time", *options.time);
    return state.system<Voices>().play(clip, source, options);
}

} // namespace

Sound Sound::load(const std::filesystem::path& path) {
    static Interner<AudioClip> all;
    const std::filesystem::path found = findAsset(path, "sound");
    const std::string failure = message("cannot load the sound ", inQuotes(found.string()), ": ");
    try {
        const std::vector<std::uint8_t> file = readFile(found, maxSoundBytes + 1);
        if (file.size() > maxSoundBytes) refuse("the file is larger than the limit of 256 MiB");
        AudioClip clip = decodeSound(file);
        const std::size_t hash = hashBytes<std::int16_t>(clip.samples);
        Sound sound;
        sound.clip = all.intern(std::move(clip), hash);
        return sound;
    } catch (const BadContent& cause) {
        throw FileError(failure + cause.what());
    } catch (const std::bad_alloc&) {
        throw FileError(failure + "there is not enough memory");
    }
}

Sound::Voice Sound::play(const Scene& scene) const { return play(scene, {}); }

Sound::Voice Sound::play(const Scene& scene, const Options& options) const {
    return startVoice(stateOf(scene), clip, {}, options);
}

Sound::Voice Sound::play(Node source) const { return play(source, {}); }

Sound::Voice Sound::play(Node source, const Options& options) const {
    return startVoice(resolve(source, "Sound::play").state, clip, source, options);
}

std::vector<double> Sound::timesPlayed(const Scene& scene) const {
    return stateOf(scene).system<Voices>().timesPlayed(clip);
}

double Sound::duration() const { return clip ? clip->seconds() : 0; }

bool Sound::Voice::playing() const { return Voices::find(*this) != nullptr; }

void Sound::Voice::stop() const {
    if (Voices::Voice* voice = Voices::find(*this)) voice->stopped = true;
}

void Sound::Voice::setVolume(double volume) const {
    checkVolume(Check("Sound::Voice::setVolume"), volume);
    if (Voices::Voice* voice = Voices::find(*this)) voice->options.volume = volume;
}

void Sound::Voice::setPitch(double pitch) const {
    checkPitch(Check("Sound::Voice::setPitch"), pitch);
    Voices::setPitch(*this, pitch);
}

} // namespace deuce
