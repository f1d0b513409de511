#pragma once

#include "resources/batch_key.hpp"
#include "resources/pixels.hpp"
#include "resources/shaders/shader.hpp"

namespace deuce::detail {

inline bool isDisplaced(const BatchKey& key) {
    return !key.material.shader.empty() && key.geometry->type != GeometryType::Polyline &&
           shaderCodeOf(key.material)->displaces;
}

/// Whether it has a skin or morph targets.
inline bool isDeformed(const BatchKey& key) {
    return !key.geometry->joints.empty() || !key.geometry->morphTargets.empty();
}

/// Whether it is drawn by casting rays at a true sphere, not as triangles.
inline bool isRayCast(const BatchKey& key) {
    return key.geometry->type == GeometryType::Sphere && !key.material.wireframe &&
           key.material.shading != Shading::Flat && !isDisplaced(key);
}

/// Whether a bitmap, a vertex or a shader makes some of it see-through, whatever the node's colour.
inline bool hasTransparentParts(const BatchKey& key) {
    const Material& material = key.material;
    if (material.opaque) return false;
    return key.geometry->translucent || isTranslucent(material.bitmap) ||
           (material.back && (material.back->color.a < 1 || isTranslucent(material.back->bitmap))) ||
           (!material.shader.empty() && shaderCodeOf(material)->changesAlpha);
}

inline bool isFlat(const Geometry& geometry) {
    return geometry.halfExtent.x == 0 || geometry.halfExtent.y == 0 || geometry.halfExtent.z == 0 ||
           !geometry.hasWinding();
}

/// Whether, if it is see-through, its back and its front are two draws.
inline bool showsBackSeparately(const BatchKey& key) {
    return key.material.back ? key.geometry->hasWinding()
                             : key.material.twoSided && (isDeformed(key) || !isFlat(*key.geometry));
}

inline bool isLit(const BatchKey& key) { return key.material.lit && key.geometry->type != GeometryType::Polyline; }

inline bool isPhysical(const BatchKey& key) { return isLit(key) && isPhysicallyBased(key.material); }

/// Whether it shows a copy of what is behind it.
inline bool isGlass(const BatchKey& key) { return key.material.transmission > 0 && isLit(key); }

inline bool castsShadow(const BatchKey& key) {
    return key.material.castsShadow && !key.material.wireframe && key.geometry->type != GeometryType::Polyline;
}

} // namespace deuce::detail
