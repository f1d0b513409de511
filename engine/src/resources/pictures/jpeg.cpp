#include "resources/pictures/formats.hpp"
#include "resources/pictures/stb.hpp"

#include <algorithm>
#include <numeric>

namespace deuce::detail {
namespace {

namespace marker {
constexpr int baselineFrame = 0xC0;
constexpr int progressiveFrame = 0xC2;
constexpr int huffmanTables = 0xC4;
constexpr int lastFrame = 0xCF;
constexpr int firstRestart = 0xD0;
constexpr int startOfImage = 0xD8;
constexpr int endOfImage = 0xD9;
constexpr int startOfScan = 0xDA;
constexpr int exif = 0xE1;
constexpr int iccProfile = 0xE2;
constexpr int adobe = 0xEE;
} // namespace marker

/// Skips coded pixels, restart markers and stray bytes, and stops at the first 0xFF of the next segment.
void skipToSegment(ByteReader& reader) {
    for (;;) {
        const Bytes rest = reader.rest();
        reader.take(std::min(asText(rest).find('\xFF'), rest.size()));
        ByteReader ahead = reader;
        int code = ahead.byte();
        while (code == 0xFF) code = ahead.byte();
        if (code > 1 && (code < marker::firstRestart || code > marker::startOfImage)) return;
        reader = ahead;
    }
}

/// stb writes past its tables where one has too many codes.
void checkHuffmanTables(Bytes segment) {
    for (ByteReader tables(segment, "JPEG"); !tables.rest().empty();) {
        const bool firstCoefficient = tables.byte() < 16;
        const Bytes counts = tables.take(16);
        const int codes = std::accumulate(counts.begin(), counts.end(), 0);
        if (codes > 256) refuse("the JPEG file is damaged: a Huffman table has ", codes, " codes");
        for (const int bits : tables.take(codes)) {
            if (firstCoefficient && bits > 15) refuse("the JPEG file is damaged: a Huffman code has ", bits, " bits");
        }
    }
}

/// Returns the count of channels.
int checkFrame(int code, Bytes segment) {
    ByteReader frame(segment, "JPEG");
    const int bits = frame.byte();
    const std::uint32_t height = frame.big(2);
    checkedSize(frame.big(2), height);
    if (code > marker::progressiveFrame || bits != 8) {
        refuse("this is an arithmetic-coded, lossless or 12-bit JPEG; save it as PNG or as an ordinary JPEG");
    }
    return frame.byte();
}

/// A profile is cut into numbered segments, which may come in any order.
std::vector<std::uint8_t> joinIccSegments(std::vector<Bytes> segments) {
    constexpr std::string_view label("ICC_PROFILE\0", 12);
    constexpr std::size_t headerBytes = label.size() + 2; // The segment's number, and the count of segments.
    std::erase_if(segments, [&](Bytes segment) { return segment.size() < headerBytes || !hasAt(segment, 0, label); });
    std::stable_sort(segments.begin(), segments.end(),
                     [&](Bytes one, Bytes other) { return one[label.size()] < other[label.size()]; });
    std::vector<std::uint8_t> profile;
    for (const Bytes segment : segments) profile.insert(profile.end(), segment.begin() + headerBytes, segment.end());
    return profile;
}

} // namespace

Pixels readJpeg(Bytes file, ColorProfile profile) {
    constexpr int maxScans = 256; // Encoders write about ten, and each costs a pass over the picture.
    ByteReader reader(file, "JPEG");
    std::vector<std::size_t> scanEnds;
    Bytes exif;
    std::vector<Bytes> iccSegments;
    int channels = 0;
    bool hasTables = false;
    bool hasAdobeMarker = false;
    for (skipToSegment(reader);;) {
        int code = reader.byte();
        while (code == 0xFF) code = reader.byte();
        if (code == marker::endOfImage) break;
        const Bytes segment = reader.take(std::max(reader.big(2), 2U) - 2);
        skipToSegment(reader);
        if (code == marker::huffmanTables) {
            checkHuffmanTables(segment);
            hasTables = true;
        } else if (code >= marker::baselineFrame && code <= marker::lastFrame) {
            channels = checkFrame(code, segment);
        } else if (code == marker::startOfScan) {
            if (!hasTables) refuse("this JPEG is a video frame with no Huffman tables; save it as an ordinary JPEG");
            scanEnds.push_back(reader.position());
        }
        if (code == marker::exif && exif.empty() && hasAt(segment, 0, "Exif")) exif = segment;
        if (code == marker::iccProfile) iccSegments.push_back(segment);
        hasAdobeMarker |= code == marker::adobe && hasAt(segment, 0, "Adobe");
    }
    if (scanEnds.empty() || scanEnds.size() > maxScans) {
        refuse("the JPEG file is damaged: it has ", scanEnds.size(), " scans of pixels");
    }
    if (channels == 4 && !hasAdobeMarker) refuse("this CMYK JPEG does not say how its inks are stored; save it as RGB");
    Pixels picture = decodeJpegWithStb(file, scanEnds);
    if (profile == ColorProfile::Apply) convertToSrgb(picture, joinIccSegments(std::move(iccSegments)));
    return applyOrientation(std::move(picture), exifOrientation(exif));
}

} // namespace deuce::detail
