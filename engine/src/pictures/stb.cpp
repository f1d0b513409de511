#include "pictures/stb.hpp"

// Static, so that a program may have its own copy of stb.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_FAILURE_USERMSG
#include <stb_image.h>

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace deuce::detail {

Pixels decodeWithStb(Bytes file, std::string_view format) {
    Size size;
    const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
        stbi_load_from_memory(file.data(), static_cast<int>(file.size()), &size.width, &size.height, nullptr, 4),
        stbi_image_free);
    if (!rgba) refuse("the ", format, " file is damaged: ", stbi_failure_reason());
    return {size, {rgba.get(), rgba.get() + std::size_t{4} * size.width * size.height}};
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
