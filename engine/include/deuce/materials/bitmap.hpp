#pragma once

#include <deuce/base/values.hpp>

#include <glm/ext/vector_uint4_sized.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

namespace deuce {

namespace detail {
struct Pixels;
struct BitmapAccess;
} // namespace detail

/// An immutable sRGB picture. Copies are cheap, and bitmaps with equal content share their memory.
class Bitmap {
public:
    /// An empty bitmap, of 0 by 0 pixels.
    Bitmap() = default;
    /// Copies RGBA pixels of 4 bytes each, in rows from the top left. Alpha is not premultiplied.
    /// The limit is 16384² pixels in all.
    Bitmap(Size size, std::span<const std::uint8_t> rgba);

    /// Reads a PNG, JPEG, WebP, GIF, BMP, TGA or PNM file and applies its EXIF orientation, or throws FileError.
    /// A relative path is looked for in the working directory, then in `assets/` beside the program, and then in the
    /// installed assets.
    [[nodiscard]] static Bitmap load(const std::filesystem::path& path);
    /// As load(), from a file's content in memory.
    [[nodiscard]] static Bitmap decode(std::span<const std::uint8_t> file);
    /// Writes a `.png`, `.jpg` or `.jpeg` file. In a JPEG, transparent parts become white.
    /// On failure it throws FileError, and leaves any existing file unchanged.
    void save(const std::filesystem::path& path) const;

    /// In pixels.
    [[nodiscard]] int width() const;
    /// In pixels.
    [[nodiscard]] int height() const;
    /// Whether it has no pixels.
    [[nodiscard]] bool empty() const { return pixels == nullptr; }
    /// One pixel, counted from the top left, alpha not premultiplied. Throws InvalidArgument outside the picture.
    [[nodiscard]] glm::u8vec4 pixel(int x, int y) const;
    /// Every pixel, laid out as the constructor takes them. Valid while this bitmap or a copy lives.
    [[nodiscard]] std::span<const std::uint8_t> rgba() const;

    /// Whether size and pixels are equal. Takes constant time.
    bool operator==(const Bitmap&) const = default;

private:
    friend struct detail::BitmapAccess;
    std::shared_ptr<const detail::Pixels> pixels;
};

} // namespace deuce
