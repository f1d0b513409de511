#include "resources/pictures/stb.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

// Static, so that a program may have its own copy of stb.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_NO_LINEAR
// A damaged file must neither stop the program nor show what the memory held before.
#define STBI_ASSERT(claim) static_cast<void>(0)
#define STBI_MALLOC(size) std::calloc(1, size)
#define STBI_REALLOC(memory, size) std::realloc(memory, size)
#define STBI_FREE(memory) std::free(memory)
#include <stb_image.h>

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace deuce::detail {
namespace {

using StbPixels = std::unique_ptr<stbi_uc, void (*)(void*)>;

Pixels copyOrRefuse(const StbPixels& rgba, Size size, std::string_view format) {
    if (!rgba) {
        const char* reason = stbi_failure_reason();
        refuse("the ", format, " file is damaged or of a rare kind (", reason != nullptr ? reason : "unreadable", ")");
    }
    return {size, {rgba.get(), rgba.get() + std::size_t{4} * size.width * size.height}};
}

/// Where a JPEG scan runs out, stb makes up the rest. So this feeds it the file with filler after each scan. A whole
/// scan draws at most four bytes of that, as look-ahead, before stb asks whether the file has ended.
struct JpegFeed {
    Bytes file;
    std::span<const std::size_t> scanEnds;
    std::size_t at = 0;
    std::size_t filler = 0;
    bool ranOut = false;

    int read(char* data, int wanted) {
        constexpr std::size_t lookAhead = 4;
        if (!scanEnds.empty() && at >= scanEnds.front()) {
            ranOut |= ++filler > lookAhead;
            // No code is all ones, so those stop the decoder at once. Each needs a zero after it.
            *data = ranOut && filler % 2 == 1 ? '\xFF' : '\0';
            return filler < 64 ? 1 : 0;
        }
        const std::size_t count =
            std::min<std::size_t>(wanted, (scanEnds.empty() ? file.size() : scanEnds.front()) - at);
        std::memcpy(data, file.data() + at, count);
        at += count;
        return static_cast<int>(count);
    }
    int ended() {
        if (filler > 0 && !ranOut) {
            scanEnds = scanEnds.subspan(1);
            filler = 0;
            // Fill bytes may come before any marker, and stb allows for them everywhere but here.
            while (hasAt(file, at, "\xFF\xFF")) ++at;
        }
        return ranOut || at == file.size() ? 1 : 0;
    }
};

} // namespace

Pixels decodeWithStb(Bytes file, std::string_view format) {
    [[maybe_unused]] static const bool readsApplePng = [] {
        stbi_convert_iphone_png_to_rgb(1);
        stbi_set_unpremultiply_on_load(1);
        return true;
    }();
    Size size;
    const StbPixels rgba(
        stbi_load_from_memory(file.data(), static_cast<int>(file.size()), &size.width, &size.height, nullptr, 4),
        stbi_image_free);
    return copyOrRefuse(rgba, size, format);
}

Pixels decodeJpegWithStb(Bytes file, std::span<const std::size_t> scanEnds) {
    const stbi_io_callbacks callbacks{
        [](void* feed, char* data, int wanted) { return static_cast<JpegFeed*>(feed)->read(data, wanted); },
        [](void* held, int count) {
            auto& feed = *static_cast<JpegFeed*>(held);
            feed.at = std::min(feed.at + count, feed.file.size());
        },
        [](void* feed) { return static_cast<JpegFeed*>(feed)->ended(); }};
    JpegFeed feed{file, scanEnds};
    Size size;
    const StbPixels rgba(stbi_load_from_callbacks(&callbacks, &feed, &size.width, &size.height, nullptr, 4),
                         stbi_image_free);
    if (feed.ranOut) refuse("the JPEG file is truncated or damaged: its data ends before its pixels do");
    return copyOrRefuse(rgba, size, "JPEG");
}

std::vector<std::uint8_t> encodeJpegWithStb(Size size, Bytes rgba, int quality) {
    std::vector<std::uint8_t> file;
    const auto append = [](void* context, void* data, int count) {
        auto& bytes = *static_cast<std::vector<std::uint8_t>*>(context);
        bytes.insert(bytes.end(), static_cast<std::uint8_t*>(data), static_cast<std::uint8_t*>(data) + count);
    };
    stbi_write_jpg_to_func(append, &file, size.width, size.height, 4, rgba.data(), quality);
    return file;
}

} // namespace deuce::detail
