#include "render/gl/textures.hpp"

#include "base/message.hpp"
#include "render/gl/extras.hpp"
#include "render/gl/texels.hpp"

namespace deuce::detail {
namespace {

/// In the order of Material::Wrap.
constexpr std::array<GLint, 3> glWraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};

std::size_t samplerIndex(const Material::Mapping& mapping) {
    return static_cast<std::size_t>(mapping.wrapU) + 3 * static_cast<std::size_t>(mapping.wrapV) +
           (mapping.filter == Filter::Nearest ? 9 : 0);
}

} // namespace

void uploadBitmap(GLenum target, const Bitmap& bitmap, int maxSize) {
    const Pixels& pixels = *BitmapAccess::pixels(bitmap);
    const std::optional<Pixels> converted = asTexels(pixels, maxSize);
    const Pixels& texels = converted ? *converted : pixels;
    glTexImage2D(target, 0, GL_SRGB8_ALPHA8, texels.size.width, texels.size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texels.rgba.data());
    checkMemory(message("a bitmap of ", pixels.size));
}

Textures::Textures(const Capabilities& caps) : maxSize(caps.maxTextureSize) {
    for (std::size_t index = 0; index < samplers.size(); ++index) {
        const GLuint sampler = samplers[index];
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, glWraps[index % 3]);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, glWraps[index / 3 % 3]);
        const bool isNearest = index >= 9;
        glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, isNearest ? GL_NEAREST : GL_LINEAR);
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER,
                            isNearest ? GL_NEAREST_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_LINEAR);
        if (caps.anisotropy > 1 && !isNearest)
            glSamplerParameterf(sampler, glTextureAnisotropy, caps.anisotropy);
    }
}

void Textures::bind(Unit unit, const Bitmap& bitmap, const Material::Mapping& mapping) {
    const auto& pixels = BitmapAccess::pixels(bitmap);
    if (const auto known = entries.find(pixels.get()); known != entries.end()) {
        bindTexture(unit, GL_TEXTURE_2D, known->second.texture);
    } else {
        Entry entry{pixels, {}};
        bindTexture(unit, GL_TEXTURE_2D, entry.texture);
        uploadBitmap(GL_TEXTURE_2D, bitmap, maxSize);
        glGenerateMipmap(GL_TEXTURE_2D);
        entries.emplace(pixels.get(), std::move(entry));
    }
    glBindSampler(static_cast<GLuint>(unit), samplers[samplerIndex(mapping)]);
}

void Textures::dropUnused() {
    std::erase_if(entries, [](const auto& entry) { return entry.second.source.expired(); });
}

} // namespace deuce::detail
