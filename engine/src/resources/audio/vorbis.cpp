#include "resources/audio/decode.hpp"

#define STB_VORBIS_HEADER_ONLY
#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#include <stb_vorbis.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace deuce::detail {

namespace {

/// Ogg's CRC-32, which is not zlib's: it takes the high bit first. The page's own checksum counts as zeros.
std::uint32_t oggChecksum(Bytes page) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> remainders{};
        for (std::uint32_t byte = 0; byte < remainders.size(); ++byte) {
            std::uint32_t crc = byte << 24U;
            for (int bit = 0; bit < 8; ++bit) crc = (crc << 1U) ^ ((crc >> 31U) * 0x04C11DB7U);
            remainders[byte] = crc;
        }
        return remainders;
    }();
    std::uint32_t crc = 0;
    for (std::size_t at = 0; at < page.size(); ++at) {
        const std::uint8_t byte = at >= 22 && at < 26 ? 0 : page[at];
        crc = (crc << 8U) ^ table[(crc >> 24U) ^ byte];
    }
    return crc;
}

/// stb_vorbis checks no page. It would decode a damaged file as noise, and stop early in a truncated or chained one.
void checkOggPages(Bytes file) {
    constexpr std::uint8_t lastPageFlag = 4;
    ByteReader reader(file, "Ogg");
    std::uint32_t stream = 0;
    for (std::uint32_t expected = 0, flags = 0; (flags & lastPageFlag) == 0; ++expected) {
        const std::size_t start = reader.position();
        flags = reader.take(14)[5];
        const std::uint32_t serial = reader.little(4);
        const std::uint32_t number = reader.little(4);
        const std::uint32_t checksum = reader.little(4);
        const Bytes segments = reader.take(reader.byte());
        const Bytes body = reader.take(std::accumulate(segments.begin(), segments.end(), 0U));
        if (oggChecksum(file.subspan(start, reader.position() - start)) != checksum) refuse("the Ogg file is damaged");
        if (expected == 0) {
            stream = serial;
            if (hasAt(body, 0, "OpusHead")) refuse("it is an Ogg Opus file; convert it to WAV or Ogg Vorbis");
            if (!hasAt(body, 1, "vorbis")) refuse("it is an Ogg file that does not start with a Vorbis stream");
        }
        if (serial != stream) refuse("the Ogg file has more than one stream");
        if (number != expected) refuse("the Ogg file lacks page ", expected);
    }
    if (hasAt(reader.rest(), 0, "OggS")) refuse("the Ogg file has more than one stream");
}

} // namespace

AudioClip decodeVorbis(Bytes file) {
    checkOggPages(file);
    int error = 0;
    const std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> decoder(
        stb_vorbis_open_memory(file.data(), static_cast<int>(file.size()), &error, nullptr), stb_vorbis_close);
    if (!decoder) refuse("its Vorbis headers are damaged or of an unsupported kind (stb_vorbis error ", error, ")");
    const stb_vorbis_info info = stb_vorbis_get_info(decoder.get());
    const std::uint32_t frames = stb_vorbis_stream_length_in_samples(decoder.get());
    checkSoundSize(info.sample_rate, info.channels, frames);

    AudioClip clip{static_cast<int>(info.sample_rate), std::min(info.channels, 2), {}};
    clip.samples.resize(std::size_t{frames} * clip.channels);
    const int read = stb_vorbis_get_samples_short_interleaved(decoder.get(), clip.channels, clip.samples.data(),
                                                              static_cast<int>(clip.samples.size()));
    if (read == 0) refuse("its Vorbis data is damaged");
    // A stream that was cut from a longer one starts at a later position, and so has fewer samples than it states.
    clip.samples.resize(static_cast<std::size_t>(read) * clip.channels);
    return clip;
}

} // namespace deuce::detail
