#include "resources/audio_clip.hpp"

namespace deuce::detail {

std::string wavHeader(int sampleRate, int channels, std::uint32_t frames) {
    const auto little = [](int count, std::uint32_t value) {
        std::string bytes;
        for (int place = 0; place < count; ++place) bytes += static_cast<char>(value >> (8 * place));
        return bytes;
    };
    constexpr int pcm = 1;
    const std::uint32_t frameBytes = 2 * channels;
    const std::string format = little(2, pcm) + little(2, channels) + little(4, sampleRate) +
                               little(4, sampleRate * frameBytes) + little(2, frameBytes) + little(2, 16);
    const std::string chunks = "WAVEfmt " + little(4, format.size()) + format + "data" + little(4, frames * frameBytes);
    return "RIFF" + little(4, chunks.size() + frames * frameBytes) + chunks;
}

} // namespace deuce::detail
