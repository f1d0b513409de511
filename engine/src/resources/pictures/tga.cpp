#include "resources/pictures/formats.hpp"
#include "resources/pictures/stb.hpp"

namespace deuce::detail {
namespace {

struct Tga {
    explicit Tga(ByteReader& reader)
        : labelBytes(reader.byte()), hasPalette(reader.byte()), type(reader.byte()), firstEntry(reader.little(2)),
          entries(reader.little(2)), entryBits(reader.byte()), origin(reader.little(4)), width(reader.little(2)),
          height(reader.little(2)), bits(reader.byte()), flags(reader.byte()) {}

    std::uint32_t labelBytes, hasPalette, type, firstEntry, entries, entryBits, origin, width, height, bits, flags;

    [[nodiscard]] bool indexed() const { return type % 8 == 1; }
    [[nodiscard]] bool trueColor() const { return type % 8 == 2; }
    [[nodiscard]] bool hasRuns() const { return type > 8; }
    [[nodiscard]] std::uint32_t alphaBits() const { return flags & 15U; }
    [[nodiscard]] bool rightToLeft() const { return (flags & 16U) != 0; }
};

constexpr std::size_t tgaHeaderBytes = 18;

void skipTgaPixels(ByteReader& reader, const Tga& tga) {
    const std::uint64_t pixelBytes = (tga.bits + 7) / 8;
    const std::uint64_t count = std::uint64_t{tga.width} * tga.height;
    if (!tga.hasRuns()) reader.take(count * pixelBytes);
    for (std::uint64_t done = 0; tga.hasRuns() && done < count;) {
        const std::uint8_t packet = reader.byte();
        const std::uint64_t length = packet % 128U + 1;
        reader.take(packet >= 128 ? pixelBytes : length * pixelBytes);
        done += length;
    }
}

/// stb drops the alpha bit of 16-bit colour, so it reads the two bytes as grey and alpha, to be unpacked here.
Pixels decodeWithAlphaBit(Bytes file) {
    std::vector<std::uint8_t> asGrey(file.begin(), file.end());
    ++asGrey[2];
    Pixels picture = decodeWithStb(asGrey, "TGA");
    for (std::size_t at = 0; at < picture.rgba.size(); at += 4) {
        std::uint8_t* pixel = &picture.rgba[at];
        const unsigned packed = pixel[0] + pixel[3] * 256U;
        for (unsigned channel = 0; channel < 3; ++channel)
            pixel[channel] = (packed >> (10 - 5 * channel) & 31U) * 255 / 31;
        pixel[3] = (packed >> 15U) * 255;
    }
    return picture;
}

/// Many programs write zeros where they mean no alpha.
void fillUnusedAlpha(std::vector<std::uint8_t>& rgba) {
    for (std::size_t at = 3; at < rgba.size(); at += 4) {
        if (rgba[at] != 0) return;
    }
    for (std::size_t at = 3; at < rgba.size(); at += 4) rgba[at] = 255;
}

} // namespace

bool looksLikeTga(Bytes file) {
    if (file.size() < tgaHeaderBytes) return false;
    ByteReader reader(file, "TGA");
    const Tga tga(reader);
    const bool knownType = tga.type <= 11 && tga.type % 8 >= 1 && tga.type % 8 <= 3;
    const bool knownBits = tga.bits == 15 || (tga.bits % 8 == 0 && tga.bits >= 8 && tga.bits <= 32);
    return knownType && knownBits && tga.hasPalette <= 1 && (tga.hasPalette == 1 || !tga.indexed());
}

Pixels readTga(Bytes file) {
    ByteReader reader(file, "TGA");
    const Tga tga(reader);
    checkedSize(tga.width, tga.height);
    if ((tga.hasPalette == 1 && (!tga.indexed() || tga.firstEntry != 0)) || tga.flags >= 64) {
        refuse("this TGA has a rare kind of palette or interleaving; save it as PNG or JPEG");
    }
    reader.take(tga.labelBytes + tga.hasPalette * tga.entries * ((tga.entryBits + 7) / 8));
    skipTgaPixels(reader, tga);

    const bool alphaBit = tga.trueColor() && tga.bits == 16 && tga.alphaBits() == 1;
    Pixels picture = alphaBit ? decodeWithAlphaBit(file) : decodeWithStb(file, "TGA");
    if (alphaBit || tga.alphaBits() == 0) fillUnusedAlpha(picture.rgba);
    constexpr int mirrored = 2;
    return applyOrientation(std::move(picture), tga.rightToLeft() ? mirrored : 1);
}

} // namespace deuce::detail
