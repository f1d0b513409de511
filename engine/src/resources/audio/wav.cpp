#include "resources/audio/decode.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <cstring>

namespace deuce::detail {

AudioClip decodeWav(Bytes file) {
    SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, "strict");      // By default, SDL reads a truncated file with no error.
    SDL_SetHint(SDL_HINT_WAVE_RIFF_CHUNK_SIZE, "ignore"); // Many programs write that size wrongly.
    SDL_AudioSpec spec{};
    Uint8* decoded = nullptr;
    Uint32 length = 0;
    if (SDL_LoadWAV_RW(SDL_RWFromConstMem(file.data(), static_cast<int>(file.size())), 1, &spec, &decoded, &length) ==
        nullptr) {
        refuse("the WAV file is truncated, damaged or of an unsupported kind: ", SDL_GetError());
    }
    const std::unique_ptr<Uint8, void(SDLCALL*)(Uint8*)> owner(decoded, SDL_FreeWAV);
    AudioClip clip{spec.freq, std::min<int>(spec.channels, 2), {}};
    const std::size_t frames = length / (spec.channels * SDL_AUDIO_BITSIZE(spec.format) / 8);
    checkSoundSize(spec.freq, spec.channels, frames);

    SDL_AudioCVT conversion{};
    if (SDL_BuildAudioCVT(&conversion, spec.format, spec.channels, spec.freq, AUDIO_S16SYS, clip.channels, spec.freq) <
        0) {
        refuse("its ", int{spec.channels}, " channels cannot be mixed to stereo: ", SDL_GetError());
    }
    std::vector<Uint8> buffer(std::size_t{length} * conversion.len_mult);
    std::copy_n(decoded, length, buffer.begin());
    conversion.buf = buffer.data();
    conversion.len = static_cast<int>(length);
    if (SDL_ConvertAudio(&conversion) < 0) refuse(SDL_GetError());
    clip.samples.resize(frames * clip.channels);
    std::memcpy(clip.samples.data(), buffer.data(), clip.samples.size() * sizeof(std::int16_t));
    return clip;
}

} // namespace deuce::detail
