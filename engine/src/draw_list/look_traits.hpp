#pragma once

#include "materials/pixels.hpp"
#include "scene/look_table.hpp"

namespace deuce::detail {

/// Whether it is drawn by casting rays at a true sphere, not as triangles.
inline bool isRayCast(const Look& look) {
    return look.geometry->form == Form::Ball && !look.material.wireframe && look.material.shading != Shading::Flat;
}

/// Whether a bitmap or a vertex makes some of it see-through, whatever the node's colour.
inline bool hasClearParts(const Look& look) {
    const auto& back = look.material.back;
    return look.geometry->translucent || isTranslucent(look.material.bitmap) ||
           (back && (back->color.a < 1 || isTranslucent(back->bitmap)));
}

inline bool isLit(const Look& look) { return look.material.lit && look.geometry->form != Form::Polyline; }

inline bool castsShadow(const Look& look) {
    return look.material.castsShadow && !look.material.wireframe && look.geometry->form != Form::Polyline;
}

} // namespace deuce::detail
