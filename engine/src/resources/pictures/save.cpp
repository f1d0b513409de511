#include "resources/pictures/save.hpp"

#include "base/ascii.hpp"
#include "platform/atomic_file.hpp"
#include "resources/pictures/stb.hpp"

#include <zlib.h>

#include <array>

namespace deuce {

using namespace detail;

namespace {

void appendBig(std::vector<std::uint8_t>& bytes, std::size_t number) {
    for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes.push_back(static_cast<std::uint8_t>(number >> shift));
}

void appendChunk(std::vector<std::uint8_t>& file, std::string_view type, Bytes content) {
    appendBig(file, content.size());
    const std::size_t start = file.size();
    file.insert(file.end(), type.begin(), type.end());
    file.insert(file.end(), content.begin(), content.end());
    appendBig(file, crc32_z(0, &file[start], file.size() - start));
}

/// Each row as PNG's filter 2 has it: a 2, then every byte less the one above.
template <std::size_t Channels>
std::vector<std::uint8_t> rowDifferences(const Bitmap& bitmap) {
    const auto width = static_cast<std::size_t>(bitmap.width());
    std::vector<std::uint8_t> rows((width * Channels + 1) * bitmap.height());
    const std::vector<std::uint8_t> black(width * 4);
    const std::uint8_t* above = black.data();
    const std::uint8_t* row = bitmap.rgba().data();
    std::uint8_t* out = rows.data();
    for (int y = 0; y < bitmap.height(); ++y, above = row, row += width * 4) {
        *out++ = 2;
        for (std::size_t at = 0; at < width * 4; at += 4) {
            for (std::size_t channel = 0; channel < Channels; ++channel)
                *out++ = row[at + channel] - above[at + channel];
        }
    }
    return rows;
}

/// Through zlib, since stb's own compressor is too slow for a film's frames.
std::vector<std::uint8_t> encodePng(const Bitmap& bitmap) {
    const bool alpha = isTranslucent(bitmap);
    const std::vector<std::uint8_t> rows = alpha ? rowDifferences<4>(bitmap) : rowDifferences<3>(bitmap);
    uLongf packedSize = compressBound(rows.size());
    std::vector<std::uint8_t> packed(packedSize);
    if (compress2(packed.data(), &packedSize, rows.data(), rows.size(), Z_BEST_SPEED) != Z_OK) throw std::bad_alloc();

    std::vector<std::uint8_t> header;
    appendBig(header, bitmap.width());
    appendBig(header, bitmap.height());
    const std::uint8_t colorType = alpha ? 6 : 2;
    for (const std::uint8_t field : std::array<std::uint8_t, 5>{8, colorType}) header.push_back(field);

    std::vector<std::uint8_t> file{0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    appendChunk(file, "IHDR", header);
    appendChunk(file, "IDAT", {packed.data(), packedSize});
    appendChunk(file, "IEND", {});
    return file;
}

/// JPEG has no alpha, and a clear pixel's own colour is often noise.
std::vector<std::uint8_t> overWhite(Bytes rgba) {
    std::vector<std::uint8_t> flat(rgba.size());
    for (std::size_t at = 0; at < rgba.size(); ++at) {
        const int alpha = rgba[at | 3U];
        flat[at] = static_cast<std::uint8_t>((rgba[at] * alpha + 255 * (255 - alpha) + 127) / 255);
    }
    return flat;
}

std::vector<std::uint8_t> encodeJpeg(const Bitmap& bitmap) {
    constexpr int maxSide = 65535;
    constexpr int quality = 92;
    const Size size{bitmap.width(), bitmap.height()};
    if (std::max(size.width, size.height) > maxSide) {
        refuse("a JPEG's sides are at most ", maxSide, " pixels, got ", size, "; save it as PNG");
    }
    if (isTranslucent(bitmap)) return encodeJpegWithStb(size, overWhite(bitmap.rgba()), quality);
    return encodeJpegWithStb(size, bitmap.rgba(), quality);
}

bool namesJpeg(const std::filesystem::path& path) {
    const std::string extension = lowerCase(path.extension().string());
    return extension == ".jpg" || extension == ".jpeg";
}

std::vector<std::uint8_t> encodeFor(const std::filesystem::path& path, const Bitmap& bitmap) {
    if (bitmap.empty()) refuse("the bitmap is empty");
    return namesJpeg(path) ? encodeJpeg(bitmap) : encodePng(bitmap);
}

void checkPictureExtension(const std::filesystem::path& path) {
    if (namesJpeg(path) || !path.has_extension() || lowerCase(path.extension().string()) == ".png") return;
    throw FileError(
        message("cannot write ", inQuotes(path.string()), ": a picture's name must end in .png, .jpg or .jpeg"));
}

} // namespace

void detail::checkPictureCanBeSaved(const std::filesystem::path& path) {
    const AtomicFile trial(path);
    checkPictureExtension(path);
}

void Bitmap::save(const std::filesystem::path& path) const {
    AtomicFile file(path);
    checkPictureExtension(path);
    try {
        file.write(encodeFor(path, *this));
    } catch (const BadContent& cause) {
        throw FileError(message("cannot write ", inQuotes(path.string()), ": ", cause.what()));
    }
    file.commit();
}

} // namespace deuce
