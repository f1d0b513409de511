#include "resources/audio/decode.hpp"

#include "resources/placeholder_check.hpp"

#include <tuple>

namespace deuce::detail {

void checkSoundSize(std::int64_t sampleRate, int channels, std::uint64_t frames) {
    if (sampleRate < 1000 || sampleRate > 384000)
        refuse("its sample rate must be from 1000 to 384000 Hz, got ", sampleRate);
    if (frames == 0) refuse("it has no samples");
    if (frames > 600 * static_cast<std::uint64_t>(sampleRate)) {
        refuse("it is ", frames / sampleRate, " seconds long, and the limit is 10 minutes");
    }
    if (frames * channels * sizeof(std::int16_t) > maxSoundBytes) refuse("its samples are past the limit of 256 MiB");
}

AudioClip decodeSound(Bytes file) {
    refusePlaceholders(file);
    if (hasAt(file, 0, "RIFF") && hasAt(file, 8, "WAVE")) return decodeWav(file);
    if (hasAt(file, 0, "OggS")) return decodeVorbis(file);
    for (const auto& [offset, signature, name] : {std::tuple{0, "ID3", "an MP3"},
                                                  {0, "\xFF\xFB", "an MP3"},
                                                  {0, "fLaC", "a FLAC"},
                                                  {0, "FORM", "an AIFF"},
                                                  {0, "RF64", "an RF64"},
                                                  {4, "ftyp", "an MP4 or M4A"}}) {
        if (hasAt(file, offset, signature)) refuse("it is ", name, " file; convert it to WAV or Ogg Vorbis");
    }
    refuse("it is not a WAV or Ogg Vorbis file");
}

} // namespace deuce::detail
