#pragma once

#include "render/gl/capabilities.hpp"
#include "render/gl/programs.hpp"
#include "resources/pixels.hpp"

#include <deuce/materials/material.hpp>

#include <array>
#include <unordered_map>

namespace deuce::detail {

/// Sends a bitmap to the bound texture's `target`, as level 0.
void uploadBitmap(GLenum target, const Bitmap& bitmap, int maxSize);

/// A texture for each bitmap drawn, kept for as long as the bitmap lives.
class Textures {
public:
    explicit Textures(const Capabilities& caps);

    void bind(Unit unit, const Bitmap& bitmap, const Material::Mapping& mapping);
    void dropUnused();
    [[nodiscard]] std::size_t size() const { return entries.size(); }

private:
    struct Entry {
        std::weak_ptr<const Pixels> source;
        GlTexture texture;
    };

    int maxSize;
    std::array<GlSampler, 18> samplers; ///< For each wrap along u, each along v, and each filter.
    std::unordered_map<const Pixels*, Entry> entries;
};

} // namespace deuce::detail
