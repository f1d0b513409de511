#pragma once

#include "render/gl/capabilities.hpp"
#include "render/gl/programs.hpp"
#include "render/gl/texels.hpp"

#include <deuce/materials/material.hpp>

#include <array>
#include <map>
#include <tuple>

namespace deuce::detail {

/// Sends a bitmap to the bound texture's `target`, as level 0. One that is over `maxSize` is shrunk, with a warning.
void uploadBitmap(GLenum target, const Bitmap& bitmap, int maxSize, Encoding encoding = Encoding::Premultiplied);

/// A texture for each bitmap drawn, kept for as long as the bitmap lives.
class Textures {
public:
    explicit Textures(const Capabilities& caps);

    /// With an `alphaCutoff`, the smaller mip levels hold the share of the texels that pass it.
    void bind(Unit unit, const Bitmap& bitmap, const Material::Mapping& mapping,
              Encoding encoding = Encoding::Premultiplied, float alphaCutoff = 0);
    void dropUnused();
    [[nodiscard]] std::size_t size() const { return entries.size(); }

private:
    struct Entry {
        std::weak_ptr<const Pixels> source;
        GlTexture texture;
        int idleFrames = 0;
    };

    void upload(const Bitmap& bitmap, Encoding encoding, int cutoff) const;

    int maxSize;
    std::array<GlSampler, 18> samplers; ///< For each wrap along u, each along v, and each filter.
    std::map<std::tuple<const Pixels*, Encoding, int>, Entry> entries; ///< The last is the cutoff, as a byte.
};

} // namespace deuce::detail
