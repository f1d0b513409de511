#pragma once

#include "resources/pixels.hpp"
#include "scene/batch_key_table.hpp"

namespace deuce::detail {

/// Whether it is drawn by casting rays at a true sphere, not as triangles.
inline bool isRayCast(const BatchKey& look) {
    return look.geometry->type == GeometryType::Sphere && !look.material.wireframe &&
           look.material.shading != Shading::Flat;
}

/// Whether a bitmap or a vertex makes some of it see-through, whatever the node's colour.
inline bool hasClearParts(const BatchKey& look) {
    const auto& back = look.material.back;
    return look.geometry->translucent || isTranslucent(look.material.bitmap) ||
           (back && (back->color.a < 1 || isTranslucent(back->bitmap)));
}

inline bool isLit(const BatchKey& look) { return look.material.lit && look.geometry->type != GeometryType::Polyline; }

inline bool castsShadow(const BatchKey& look) {
    return look.material.castsShadow && !look.material.wireframe && look.geometry->type != GeometryType::Polyline;
}

} // namespace deuce::detail
