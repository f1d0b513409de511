#include "render/gl/textures.hpp"

#include "base/message.hpp"
#include "render/gl/programs.hpp"
#include "render/gl/texels.hpp"

namespace deuce::detail {
namespace {

// Bits of a sampler's index.
constexpr std::size_t repeatsU = 1;
constexpr std::size_t repeatsV = 2;
constexpr std::size_t sharp = 4;

} // namespace

void uploadBitmap(GLenum target, const Bitmap& bitmap, int widest) {
    const Pixels& pixels = *BitmapAccess::pixels(bitmap);
    const std::optional<Pixels> converted = asTexels(pixels, widest);
    const Pixels& texels = converted ? *converted : pixels;
    glTexImage2D(target, 0, GL_SRGB8_ALPHA8, texels.size.width, texels.size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texels.rgba.data());
    checkMemory(message("a bitmap of ", pixels.size));
}

Textures::Textures(const Driver& driver) : widest(driver.widestTexture) {
    for (std::size_t index = 0; index < samplers.size(); ++index) {
        const GLuint sampler = samplers[index];
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, (index & repeatsU) != 0 ? GL_REPEAT : GL_CLAMP_TO_EDGE);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, (index & repeatsV) != 0 ? GL_REPEAT : GL_CLAMP_TO_EDGE);
        const bool isSharp = (index & sharp) != 0;
        glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, isSharp ? GL_NEAREST : GL_LINEAR);
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER,
                            isSharp ? GL_NEAREST_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_LINEAR);
        if (driver.anisotropy > 1 && !isSharp)
            glSamplerParameterf(sampler, GL_TEXTURE_MAX_ANISOTROPY_EXT, driver.anisotropy);
    }
}

void Textures::bind(const Bitmap& bitmap, Filter filter, glm::bvec2 repeats) {
    const auto& pixels = BitmapAccess::pixels(bitmap);
    if (const auto known = entries.find(pixels.get()); known != entries.end()) {
        bindTexture(Unit::Bitmap, GL_TEXTURE_2D, known->second.texture);
    } else {
        Entry entry{pixels, {}};
        bindTexture(Unit::Bitmap, GL_TEXTURE_2D, entry.texture);
        uploadBitmap(GL_TEXTURE_2D, bitmap, widest);
        glGenerateMipmap(GL_TEXTURE_2D);
        entries.emplace(pixels.get(), std::move(entry));
    }
    const std::size_t sampler =
        (repeats.x ? repeatsU : 0) | (repeats.y ? repeatsV : 0) | (filter == Filter::Nearest ? sharp : 0);
    glBindSampler(static_cast<GLuint>(Unit::Bitmap), samplers[sampler]);
}

void Textures::dropUnused() {
    std::erase_if(entries, [](const auto& entry) { return entry.second.source.expired(); });
}

} // namespace deuce::detail
