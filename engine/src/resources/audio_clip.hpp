#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace deuce::detail {

/// Decoded sound.
struct AudioClip {
    int sampleRate = 0;
    int channels = 0;                  ///< 1 or 2.
    std::vector<std::int16_t> samples; ///< Interleaved.

    [[nodiscard]] std::size_t frames() const { return samples.size() / channels; }
    [[nodiscard]] double seconds() const { return static_cast<double>(frames()) / sampleRate; }
    bool operator==(const AudioClip&) const = default;
};

using SharedClip = std::shared_ptr<const AudioClip>;

/// The bytes that come before the samples in a 16-bit WAV file.
std::string wavHeader(int sampleRate, int channels, std::uint32_t frames);

} // namespace deuce::detail
