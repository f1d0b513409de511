#include "resources/pictures/formats.hpp"
#include "resources/pictures/stb.hpp"

namespace deuce::detail {
namespace {

/// Skips the palette that a byte of flags announces.
void skipPalette(ByteReader& reader, unsigned flags) {
    if ((flags & 0x80U) != 0) reader.take(6U << (flags & 7U));
}

void skipBlocks(ByteReader& reader) {
    while (const std::uint8_t length = reader.byte()) reader.take(length);
}

} // namespace

Pixels readGif(Bytes file) {
    ByteReader reader(file, "GIF");
    reader.seek(6);
    const std::uint32_t width = reader.little(2);
    checkedSize(width, reader.little(2));
    const std::uint8_t flags = reader.byte();
    const std::size_t backgroundIndex = reader.position();
    reader.take(2);
    skipPalette(reader, flags);

    bool hasClearIndex = false;
    for (std::uint8_t kind = reader.byte(); kind != ','; kind = reader.byte()) {
        if (kind != '!') refuse("the GIF file is damaged: it has no frame");
        if (reader.byte() == 0xF9) hasClearIndex = reader.rest().size() > 1 && reader.rest()[1] % 2 == 1;
        skipBlocks(reader);
    }
    reader.take(4);
    std::int64_t unfilled = reader.little(2);
    unfilled *= reader.little(2);
    skipPalette(reader, reader.byte());
    reader.byte();
    skipBlocks(reader);

    // Round a small frame stb paints the background with red and blue swapped. With none, it is clear, as in a browser.
    std::vector<std::uint8_t> firstFrame(file.begin(), file.begin() + static_cast<std::ptrdiff_t>(reader.position()));
    firstFrame[backgroundIndex] = 0;
    Pixels picture = decodeWithStb(firstFrame, "GIF");
    for (std::size_t at = 3; at < picture.rgba.size(); at += 4) unfilled -= picture.rgba[at] / 255;
    if (unfilled > 0 && !hasClearIndex) refuse("the GIF file is damaged: its data ends before its pixels do");
    return picture;
}

} // namespace deuce::detail
