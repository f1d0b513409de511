#include "base/interner.hpp"
#include "base/message.hpp"
#include "resources/pixels.hpp"

namespace deuce {

using detail::message;

namespace {

void checkPixelCount(Size size, std::size_t bytes) {
    const std::int64_t count = std::int64_t{size.width} * size.height;
    if (size.width < 1 || size.height < 1 || count > detail::maxPixels) {
        throw InvalidArgument(
            message("Bitmap: the size must be from 1x1 to ", detail::maxPixels, " pixels, got ", size));
    }
    if (bytes != static_cast<std::size_t>(count) * 4) {
        throw InvalidArgument(message("Bitmap: ", size, " takes ", count * 4, " bytes of RGBA, got ", bytes));
    }
}

} // namespace

Bitmap detail::BitmapAccess::adopt(Size size, std::vector<std::uint8_t> rgba) {
    static Interner<Pixels> all;
    checkPixelCount(size, rgba.size());
    std::uint8_t commonAlpha = 255;
    for (std::size_t at = 3; at < rgba.size(); at += 4) commonAlpha &= rgba[at];
    const std::size_t hash = hashBytes<std::uint8_t>(rgba);
    Bitmap bitmap;
    bitmap.pixels = all.intern({size, std::move(rgba), commonAlpha != 255}, hash);
    return bitmap;
}

Bitmap::Bitmap(Size size, std::span<const std::uint8_t> rgba) {
    checkPixelCount(size, rgba.size());
    *this = detail::BitmapAccess::adopt(size, {rgba.begin(), rgba.end()});
}

int Bitmap::width() const { return pixels ? pixels->size.width : 0; }

int Bitmap::height() const { return pixels ? pixels->size.height : 0; }

std::span<const std::uint8_t> Bitmap::rgba() const {
    if (!pixels) return {};
    return pixels->rgba;
}

glm::u8vec4 Bitmap::pixel(int x, int y) const {
    if (x < 0 || y < 0 || x >= width() || y >= height()) {
        throw InvalidArgument(message("Bitmap: pixel (", x, ", ", y, ") is outside ", Size{width(), height()}));
    }
    const std::uint8_t* at = &pixels->rgba[(static_cast<std::size_t>(y) * width() + x) * 4];
    return {at[0], at[1], at[2], at[3]};
}

} // namespace deuce
