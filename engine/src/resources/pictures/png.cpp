#include "resources/pictures/formats.hpp"
#include "resources/pictures/stb.hpp"

#include <zlib.h>

#include <algorithm>

namespace deuce::detail {
namespace {

void checkPngHeader(Bytes chunk) {
    ByteReader header(chunk, "PNG");
    const std::uint32_t width = header.big(4);
    const Size size = checkedSize(width, header.big(4));
    // stb counts bytes in an int: eight for a pixel, and one for a row.
    constexpr std::int64_t maxBytes = (std::int64_t{1} << 31U) - 1;
    if (header.byte() == 16 && (std::int64_t{8} * size.width + 1) * size.height > maxBytes) {
        refuse("it is too large: it has ", size,
               " pixels of 16 bits, and the limit for those is 2 GiB of RGBA "
               "(16383x16383); save it with 8 bits");
    }
}

/// From an iCCP chunk: a name, a zero, the compression method, and the compressed profile. Empty if it is damaged.
std::vector<std::uint8_t> inflateIccProfile(Bytes chunk) {
    const std::size_t start = std::min(asText(chunk).find('\0'), chunk.size()) + 2;
    if (start >= chunk.size()) return {};
    constexpr std::size_t maxRatio = 1032; // No deflate stream expands further.
    std::vector<std::uint8_t> profile(std::min<std::size_t>(chunk.size(), 16384) * maxRatio);
    uLongf size = profile.size();
    profile.resize(uncompress(profile.data(), &size, &chunk[start], chunk.size() - start) == Z_OK ? size : 0);
    return profile;
}

} // namespace

Pixels readPng(Bytes file, ColorProfile profile) {
    ByteReader reader(file, "PNG");
    if (!hasAt(reader.take(8), 4, "\r\n\x1A\n")) refuse("the PNG file is damaged: it was copied as if it were text");
    Bytes exif;
    Bytes icc;
    for (std::string_view type; type != "IEND";) {
        const std::uint64_t length = reader.big(4);
        const Bytes chunk = reader.take(4 + length);
        const std::uint32_t checksum = reader.big(4);
        type = asText(chunk.first(4));
        if (type == "IHDR") checkPngHeader(chunk.subspan(4));
        // A capital marks a chunk that the pixels depend on. stb checks none of them.
        const bool matters = type[0] < 'a' || type == "tRNS" || type == "eXIf";
        if (matters && crc32_z(0, chunk.data(), chunk.size()) != checksum) {
            refuse("the PNG file is damaged: the checksum before byte ", reader.position(), " is wrong");
        }
        if (type == "eXIf") exif = chunk.subspan(4);
        if (type == "iCCP") icc = chunk.subspan(4);
    }
    Pixels picture = decodeWithStb(file, "PNG");
    if (profile == ColorProfile::Apply) convertToSrgb(picture, inflateIccProfile(icc));
    return applyOrientation(std::move(picture), exifOrientation(exif));
}

} // namespace deuce::detail
