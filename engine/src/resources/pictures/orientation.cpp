#include "resources/pictures/formats.hpp"

#include <libexif/exif-data.h>

#include <algorithm>
#include <cstring>

namespace deuce::detail {

int exifOrientation(Bytes exif) {
    if (exif.empty()) return 1;
    // libexif wants the block as JPEG holds it, but PNG and WebP leave out these six bytes.
    std::vector<std::uint8_t> block{'E', 'x', 'i', 'f', 0, 0};
    if (hasAt(exif, 0, asText(block))) block.clear();
    block.insert(block.end(), exif.begin(), exif.end());

    const std::unique_ptr<ExifData, void (*)(ExifData*)> data(exif_data_new(), exif_data_unref);
    if (!data) throw std::bad_alloc();
    exif_data_unset_option(data.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
    exif_data_load_data(data.get(), block.data(), static_cast<unsigned>(block.size()));
    // Not the thumbnail's tag, which is in the second directory.
    const ExifEntry* entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    if (entry == nullptr || entry->data == nullptr) return 1;
    const ExifByteOrder order = exif_data_get_byte_order(data.get());
    ExifLong tag = 1;
    if (entry->format == EXIF_FORMAT_SHORT && entry->size >= 2) tag = exif_get_short(entry->data, order);
    if (entry->format == EXIF_FORMAT_LONG && entry->size >= 4) tag = exif_get_long(entry->data, order);
    return tag >= 1 && tag <= 8 ? static_cast<int>(tag) : 1;
}

Pixels applyOrientation(Pixels stored, int orientation) {
    if (orientation == 1) return stored;
    const bool transposed = orientation >= 5;
    const bool fromRight = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool fromBottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const std::ptrdiff_t width = stored.size.width;
    const std::ptrdiff_t height = stored.size.height;
    const std::ptrdiff_t first = (fromRight ? width - 1 : 0) + (fromBottom ? (height - 1) * width : 0);
    std::ptrdiff_t across = fromRight ? -1 : 1;
    std::ptrdiff_t down = fromBottom ? -width : width;

    Pixels upright{stored.size, std::vector<std::uint8_t>(stored.rgba.size())};
    if (transposed) {
        std::swap(across, down);
        std::swap(upright.size.width, upright.size.height);
    }
    // In strips, so that a column of the stored picture stays in the cache until its neighbour is read.
    constexpr int strip = 64;
    for (int left = 0; left < upright.size.width; left += strip) {
        const int right = std::min(left + strip, upright.size.width);
        for (std::ptrdiff_t y = 0; y < upright.size.height; ++y) {
            for (std::ptrdiff_t x = left; x < right; ++x) {
                std::memcpy(&upright.rgba[(y * upright.size.width + x) * 4],
                            &stored.rgba[(first + x * across + y * down) * 4], 4);
            }
        }
    }
    return upright;
}

} // namespace deuce::detail
