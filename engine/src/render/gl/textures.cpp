#include "render/gl/textures.hpp"

#include "base/message.hpp"
#include "render/gl/extras.hpp"
#include "render/gl/texels.hpp"

#include <cmath>

namespace deuce::detail {
namespace {

/// In the order of Material::Wrap.
constexpr std::array<GLint, 3> glWraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};

std::size_t samplerIndex(const Material::Mapping& mapping) {
    return static_cast<std::size_t>(mapping.wrapU) + 3 * static_cast<std::size_t>(mapping.wrapV) +
           (mapping.filter == Filter::Nearest ? 9 : 0);
}

void sendTexels(GLenum target, const Pixels& pixels, Encoding encoding, int cutoff, int maxSize) {
    const std::optional<Pixels> converted = asTexels(pixels, encoding, cutoff, maxSize);
    const Pixels& texels = converted ? *converted : pixels;
    glTexImage2D(target, 0, encoding == Encoding::Data ? GL_RGBA8 : GL_SRGB8_ALPHA8, texels.size.width,
                 texels.size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.rgba.data());
    checkMemory(message("a bitmap of ", pixels.size));
}

} // namespace

void uploadBitmap(GLenum target, const Bitmap& bitmap, int maxSize, Encoding encoding) {
    const Pixels& pixels = *BitmapAccess::pixels(bitmap);
    const Size size{std::min(pixels.size.width, maxSize), std::min(pixels.size.height, maxSize)};
    if (size != pixels.size) {
        warn(message("a bitmap of ", pixels.size, " is past the driver's limit of ", maxSize, ", and is drawn at ",
                     size));
    }
    sendTexels(target, pixels, encoding, 0, maxSize);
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
        if (caps.anisotropy > 1 && !isNearest) glSamplerParameterf(sampler, glTextureAnisotropy, caps.anisotropy);
    }
}

void Textures::upload(const Bitmap& bitmap, Encoding encoding, int cutoff) const {
    if (cutoff > 0) {
        sendTexels(GL_TEXTURE_2D, *BitmapAccess::pixels(bitmap), encoding, cutoff, maxSize);
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    uploadBitmap(GL_TEXTURE_2D, bitmap, maxSize, encoding);
    if (cutoff == 0) glGenerateMipmap(GL_TEXTURE_2D);
}

void Textures::bind(Unit unit, const Bitmap& bitmap, const Material::Mapping& mapping, Encoding encoding,
                    float alphaCutoff) {
    const auto& pixels = BitmapAccess::pixels(bitmap);
    // Without alpha, the two encodings of colour are one texture.
    if (!pixels->translucent && encoding == Encoding::Straight) encoding = Encoding::Premultiplied;
    const bool hasHoles = pixels->translucent && encoding == Encoding::Premultiplied;
    const int cutoff = hasHoles ? static_cast<int>(std::ceil(alphaCutoff * 255)) : 0;
    if (const auto known = entries.find({pixels.get(), encoding, cutoff}); known != entries.end()) {
        known->second.idleFrames = 0;
        bindTexture(unit, GL_TEXTURE_2D, known->second.texture);
    } else {
        Entry entry{pixels, {}};
        bindTexture(unit, GL_TEXTURE_2D, entry.texture);
        upload(bitmap, encoding, cutoff);
        entries.emplace(std::tuple{pixels.get(), encoding, cutoff}, std::move(entry));
    }
    glBindSampler(static_cast<GLuint>(unit), samplers[samplerIndex(mapping)]);
}

void Textures::dropUnused() {
    // A cutoff that is animated would otherwise leave a texture for each of its values.
    constexpr int maxIdleFrames = 2;
    const Pixels* previous = nullptr;
    for (auto entry = entries.begin(); entry != entries.end();) {
        const auto [pixels, encoding, cutoff] = entry->first;
        const auto next = std::next(entry);
        const bool hasOthers = pixels == previous || (next != entries.end() && std::get<0>(next->first) == pixels);
        const bool isSpare = cutoff > 0 && hasOthers && ++entry->second.idleFrames > maxIdleFrames;
        if (entry->second.source.expired() || isSpare) {
            entries.erase(entry);
        } else {
            previous = pixels;
        }
        entry = next;
    }
}

} // namespace deuce::detail
