#pragma once

#include <deuce/materials/bitmap.hpp>

#include <vector>

namespace deuce::detail {

inline constexpr std::int64_t maxPixels = std::int64_t{16384} * 16384;

struct Pixels {
    Size size;
    std::vector<std::uint8_t> rgba;
    bool translucent = false; ///< Whether any alpha is under 255.

    bool operator==(const Pixels&) const = default;
};

struct BitmapAccess {
    /// As Bitmap's constructor, without the copy.
    static Bitmap adopt(Size size, std::vector<std::uint8_t> rgba);
    static Bitmap wrap(std::shared_ptr<const Pixels> pixels) {
        Bitmap bitmap;
        bitmap.pixels = std::move(pixels);
        return bitmap;
    }
    static const std::shared_ptr<const Pixels>& pixels(const Bitmap& bitmap) { return bitmap.pixels; }
};

inline bool isTranslucent(const Bitmap& bitmap) { return !bitmap.empty() && BitmapAccess::pixels(bitmap)->translucent; }

} // namespace deuce::detail
