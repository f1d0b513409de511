#include "resources/pictures/formats.hpp"
#include "resources/pictures/stb.hpp"

#include <zlib.h>

namespace deuce::detail {

Pixels readPng(Bytes file) {
    ByteReader reader(file, "PNG");
    if (!hasAt(reader.take(8), 4, "\r\n\x1A\n")) refuse("the PNG file is damaged: it was copied as if it were text");
    Bytes exif;
    for (std::string_view type; type != "IEND";) {
        const std::uint64_t length = reader.big(4);
        const Bytes chunk = reader.take(4 + length);
        const std::uint32_t checksum = reader.big(4);
        type = asText(chunk.first(4));
        if (type == "IHDR") {
            ByteReader header(chunk.subspan(4), "PNG");
            const std::uint32_t width = header.big(4);
            checkedSize(width, header.big(4));
        }
        // A capital marks a chunk that the pixels depend on. stb checks none of them.
        const bool matters = type[0] < 'a' || type == "tRNS" || type == "eXIf";
        if (matters && crc32_z(0, chunk.data(), chunk.size()) != checksum) {
            refuse("the PNG file is damaged: the checksum before byte ", reader.position(), " is wrong");
        }
        if (type == "eXIf") exif = chunk.subspan(4);
    }
    return applyOrientation(decodeWithStb(file, "PNG"), exifOrientation(exif));
}

} // namespace deuce::detail
