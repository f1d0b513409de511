#include "resources/pictures/formats.hpp"
#include "resources/pictures/stb.hpp"

#include <algorithm>
#include <array>

// stb misreads several of BMP's headers and has no RLE, so it is given each file in the one form that it reads well.

namespace deuce::detail {
namespace {

enum BmpPacking : std::uint32_t { BmpPlain, BmpRle8, BmpRle4, BmpMasks, BmpMasksWithAlpha = 6 };

struct Bmp {
    Size size{};
    bool topDown = false;
    std::uint32_t bits = 0;
    std::uint32_t packing = BmpPlain;
    std::array<std::uint32_t, 4> masks{};
    std::array<std::uint32_t, 256> palette{};

    [[nodiscard]] std::uint64_t rowBytes() const { return (std::uint64_t{bits} * size.width + 31) / 32 * 4; }
};

/// Leaves `reader` at the pixels.
Bmp readBmpHeader(ByteReader& reader) {
    reader.seek(10);
    const std::uint32_t pixelsAt = reader.little(4);
    const std::uint64_t headerBytes = reader.little(4);
    const bool early = headerBytes == 12;
    const std::int64_t width = static_cast<std::int32_t>(reader.little(early ? 2 : 4));
    const std::int64_t height = static_cast<std::int32_t>(reader.little(early ? 2 : 4));
    if (reader.little(2) != 1 || headerBytes < 12) refuse("the BMP file is damaged: its header makes no sense");

    Bmp bmp{checkedSize(width, std::abs(height)), height < 0, reader.little(2)};
    if (headerBytes >= 20) bmp.packing = reader.little(4);
    const bool masked = bmp.packing == BmpMasks || bmp.packing == BmpMasksWithAlpha;
    const auto bitsAre = [&](auto... counts) { return ((bmp.bits == counts) || ...); };
    if (!((bmp.packing == BmpPlain && bitsAre(1U, 4U, 8U, 16U, 24U, 32U)) || (masked && bitsAre(16U, 32U)) ||
          (bmp.packing == BmpRle8 && bitsAre(8U)) || (bmp.packing == BmpRle4 && bitsAre(4U)))) {
        refuse("this BMP has ", bmp.bits, " bits a pixel and compression ", bmp.packing, "; save it as PNG or JPEG");
    }
    if (masked) {
        reader.seek(54);
        const std::size_t count = headerBytes >= 56 || bmp.packing == BmpMasksWithAlpha ? 4 : 3;
        for (std::size_t mask = 0; mask < count; ++mask) bmp.masks[mask] = reader.little(4);
        bmp.packing = BmpMasks;
    }
    reader.seek(14 + headerBytes);
    if (pixelsAt < reader.position() + (bmp.bits <= 8 ? 3 : 0)) {
        refuse("the BMP file is damaged: its pixels overlap its header");
    }
    for (std::size_t entry = 0; bmp.bits <= 8 && entry < 256 && reader.position() + 3 <= pixelsAt; ++entry) {
        bmp.palette[entry] = reader.little(early ? 3 : 4);
    }
    reader.seek(pixelsAt);
    return bmp;
}

/// Gives plain rows of 8 bits a pixel, and changes `bmp` to say so.
std::vector<std::uint8_t> expandRuns(ByteReader reader, Bmp& bmp) {
    const bool nibbles = bmp.packing == BmpRle4;
    bmp.packing = BmpPlain;
    bmp.bits = 8;
    std::vector<std::uint8_t> rows(bmp.rowBytes() * bmp.size.height);
    std::int64_t x = 0;
    std::int64_t y = 0;
    const auto put = [&](std::uint8_t byte, int place) {
        const int half = place % 2 == 0 ? byte / 16 : byte % 16;
        if (x < bmp.size.width) rows[y * bmp.rowBytes() + x] = nibbles ? half : byte;
        ++x;
    };
    while (y < bmp.size.height) {
        const int count = reader.byte();
        const std::uint8_t value = reader.byte();
        if (count > 0) {
            for (int place = 0; place < count; ++place) put(value, place);
        } else if (value == 0) { // The row ends.
            x = 0;
            ++y;
        } else if (value == 1) { // The picture ends.
            break;
        } else if (value == 2) { // A jump.
            x += reader.byte();
            y += reader.byte();
        } else {
            const Bytes literal = reader.take(nibbles ? (value + 3U) / 4 * 2 : (value + 1U) / 2 * 2);
            for (int place = 0; place < value; ++place) put(literal[nibbles ? place / 2 : place], place);
        }
    }
    return rows;
}

std::vector<std::uint8_t> plainBmp(const Bmp& bmp, Bytes rows) {
    constexpr std::uint32_t headerBytes = 108;
    const std::uint32_t pixelsAt = 14 + headerBytes + (bmp.bits <= 8 ? sizeof bmp.palette : 0);
    std::vector<std::uint8_t> file{'B', 'M'};
    const auto add = [&](std::initializer_list<std::int64_t> fields) {
        for (const std::int64_t field : fields) {
            for (const int shift : {0, 8, 16, 24}) file.push_back(static_cast<std::uint8_t>(field >> shift));
        }
    };
    add({0, 0, pixelsAt, headerBytes, bmp.size.width, bmp.topDown ? -bmp.size.height : bmp.size.height});
    add({1U | bmp.bits << 16U, bmp.packing, 0, 0, 0, 0, 0, bmp.masks[0], bmp.masks[1], bmp.masks[2], bmp.masks[3]});
    file.resize(14 + headerBytes);
    for (std::size_t entry = 0; file.size() < pixelsAt; ++entry) add({bmp.palette[entry]});
    file.insert(file.end(), rows.begin(), rows.end());
    return file;
}

} // namespace

Pixels readBmp(Bytes file) {
    ByteReader reader(file, "BMP");
    Bmp bmp = readBmpHeader(reader);
    if (bmp.packing == BmpRle8 || bmp.packing == BmpRle4) {
        const std::vector<std::uint8_t> rows = expandRuns(reader, bmp);
        return decodeWithStb(plainBmp(bmp, rows), "BMP");
    }
    // Some programs leave the last row unpadded.
    const std::uint64_t lastRow = (std::uint64_t{bmp.bits} * bmp.size.width + 7) / 8;
    return decodeWithStb(plainBmp(bmp, reader.take(bmp.rowBytes() * (bmp.size.height - 1) + lastRow)), "BMP");
}

} // namespace deuce::detail
