#pragma once

#include "render/gl/driver.hpp"
#include "render/gl/gl_object.hpp"
#include "resources/pixels.hpp"

#include <deuce/materials/material.hpp>

#include <array>
#include <unordered_map>

namespace deuce::detail {

/// Sends a bitmap to the bound texture's `target`, as level 0.
void uploadBitmap(GLenum target, const Bitmap& bitmap, int widest);

/// A texture for each bitmap drawn, kept for as long as the bitmap lives.
class Textures {
public:
    explicit Textures(const Driver& driver);

    /// Binds it to Unit::Bitmap. Along u or v it repeats, or else its edge pixels carry on.
    void bind(const Bitmap& bitmap, Filter filter, glm::bvec2 repeats);
    void dropUnused();
    [[nodiscard]] std::size_t size() const { return entries.size(); }

private:
    struct Entry {
        std::weak_ptr<const Pixels> source;
        GlTexture texture;
    };

    int widest;
    std::array<GlSampler, 8> samplers;
    std::unordered_map<const Pixels*, Entry> entries;
};

} // namespace deuce::detail
