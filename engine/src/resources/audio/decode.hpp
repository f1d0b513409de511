#pragma once

#include "base/bytes.hpp"
#include "resources/audio_clip.hpp"

namespace deuce::detail {

/// The limit both for a sound file and for its decoded samples.
inline constexpr std::size_t maxSoundBytes = std::size_t{256} << 20U;

/// Tells the format by its content. Each of these throws BadContent.
AudioClip decodeSound(Bytes file);
AudioClip decodeWav(Bytes file);
AudioClip decodeVorbis(Bytes file);

/// Refuses a sound that is empty or past a limit.
void checkSoundSize(std::int64_t sampleRate, int channels, std::uint64_t frames);

} // namespace deuce::detail
