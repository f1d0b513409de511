#include "resources/panorama/panorama.hpp"

#include "base/srgb.hpp"
#include "platform/asset_path.hpp"
#include "platform/read_file.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cstdlib>

// A copy of stb that reads Radiance files alone, so that only a program that loads one links it.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_ONLY_HDR
#define STBI_ASSERT(claim) static_cast<void>(0)
#include <stb_image.h>

namespace deuce::detail {
namespace {

constexpr std::int64_t maxRadiancePixels = std::int64_t{16384} * 8192;
/// Brighter light is cut to this, which a half float still holds.
constexpr float maxRadiance = 60000;

/// Averages `lightAt(pixel)`, where pixels are counted in rows from the top left.
template <class LightAt>
Panorama averaged(Size from, LightAt lightAt) {
    const Size to{std::min(from.width, maxPanoramaSize.width), std::min(from.height, maxPanoramaSize.height)};
    Panorama panorama{to, {}};
    panorama.light.reserve(static_cast<std::size_t>(to.width) * to.height);
    for (std::int64_t y = 0; y < to.height; ++y) {
        const std::int64_t top = y * from.height / to.height;
        const std::int64_t bottom = (y + 1) * from.height / to.height;
        for (std::int64_t x = 0; x < to.width; ++x) {
            const std::int64_t left = x * from.width / to.width;
            const std::int64_t right = (x + 1) * from.width / to.width;
            glm::vec3 sum(0);
            for (std::int64_t row = top; row < bottom; ++row) {
                for (std::int64_t column = left; column < right; ++column) {
                    sum += lightAt(static_cast<std::size_t>(row * from.width + column));
                }
            }
            panorama.light.push_back(sum / static_cast<float>((bottom - top) * (right - left)));
        }
    }
    return panorama;
}

/// Feeds a file to stb, which would otherwise make up the pixels of a truncated one, or never return.
struct RadianceFeed {
    Bytes rest;
    bool ranOut = false;

    int read(char* data, int wanted) {
        const std::size_t count = std::min<std::size_t>(wanted, rest.size());
        std::copy_n(rest.begin(), count, data);
        rest = rest.subspan(count);
        // stb asks for a pixel only if it needs all of it, and otherwise fills a buffer.
        constexpr int pixelBytes = 4;
        ranOut |= count == 0 || (wanted <= pixelBytes && count < static_cast<std::size_t>(wanted));
        if (count > 0) return static_cast<int>(count);
        *data = '\xFF'; // A run, which takes the decoder to the end of its row or to an error.
        return 1;
    }
};

[[noreturn]] void refuseRadiance() {
    const char* reason = stbi_failure_reason();
    refuse("the Radiance file is damaged or of a rare kind (", reason != nullptr ? reason : "unreadable",
           "); it must be 32-bit_rle_rgbe, with rows in the order -Y +X");
}

Panorama decodeRadiance(Bytes file) {
    Size size;
    if (stbi_info_from_memory(file.data(), static_cast<int>(file.size()), &size.width, &size.height, nullptr) == 0) {
        refuseRadiance();
    }
    const std::int64_t pixels = std::int64_t{size.width} * size.height;
    if (size.width < 1 || size.height < 1 || pixels > maxRadiancePixels) {
        refuse("a Radiance file must have from 1 to ", maxRadiancePixels, " pixels, but this one is ", size);
    }
    constexpr std::int64_t maxPixelsPerByte = 16;
    RadianceFeed feed{file, pixels > maxPixelsPerByte * static_cast<std::int64_t>(file.size())};
    const stbi_io_callbacks callbacks{
        [](void* held, char* data, int wanted) { return static_cast<RadianceFeed*>(held)->read(data, wanted); },
        [](void* /*held*/, int /*count*/) {},
        [](void* held) { return static_cast<RadianceFeed*>(held)->rest.empty() ? 1 : 0; }};
    const std::unique_ptr<float, void (*)(void*)> rgb(
        feed.ranOut ? nullptr : stbi_loadf_from_callbacks(&callbacks, &feed, &size.width, &size.height, nullptr, 3),
        stbi_image_free);
    if (feed.ranOut) refuse("the Radiance file is truncated");
    if (!rgb) refuseRadiance();
    return averaged(size, [&](std::size_t pixel) {
        const float* at = rgb.get() + 3 * pixel;
        return glm::min(glm::vec3(at[0], at[1], at[2]), maxRadiance);
    });
}

} // namespace

Panorama panoramaOf(const Bitmap& bitmap) {
    const LinearOfByte& linear = linearOfByte();
    return averaged({bitmap.width(), bitmap.height()}, [&, rgba = bitmap.rgba()](std::size_t pixel) {
        return glm::vec3(linear[rgba[4 * pixel]], linear[rgba[4 * pixel + 1]], linear[rgba[4 * pixel + 2]]);
    });
}

Panorama loadPanorama(const std::filesystem::path& path) {
    const std::filesystem::path found = findAsset(path, "panorama");
    const std::string failure = message("cannot load the panorama ", inQuotes(found.string()), ": ");
    try {
        if (hasAt(readFile(found, 2), 0, "#?")) return decodeRadiance(readFile(found));
    } catch (const BadContent& cause) {
        throw FileError(failure + cause.what());
    } catch (const std::bad_alloc&) {
        throw FileError(failure + "there is not enough memory");
    }
    return panoramaOf(Bitmap::load(found));
}

} // namespace deuce::detail
