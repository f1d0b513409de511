#pragma once

#include "resources/batch_key.hpp"
#include "resources/pixels.hpp"

namespace deuce::detail {

/// Whether it is drawn by casting rays at a true sphere, not as triangles.
inline bool isRayCast(const BatchKey& key) {
    return key.geometry->type == GeometryType::Sphere && !key.material.wireframe &&
           key.material.shading != Shading::Flat;
}

/// Whether a bitmap or a vertex makes some of it see-through, whatever the node's colour.
inline bool hasTransparentParts(const BatchKey& key) {
    const auto& back = key.material.back;
    return key.geometry->translucent || isTranslucent(key.material.bitmap) ||
           (back && (back->color.a < 1 || isTranslucent(back->bitmap)));
}

inline bool isLit(const BatchKey& key) { return key.material.lit && key.geometry->type != GeometryType::Polyline; }

inline bool castsShadow(const BatchKey& key) {
    return key.material.castsShadow && !key.material.wireframe && key.geometry->type != GeometryType::Polyline;
}

} // namespace deuce::detail
