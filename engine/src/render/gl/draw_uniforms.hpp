#pragma once

#include <glm/mat3x2.hpp>
#include <glm/vec4.hpp>

namespace deuce::detail {

/// The uniforms of one draw, which material.glsl and node.glsl declare and describe.
struct DrawUniforms {
    glm::mat3x2 bitmapTransform{1};
    glm::vec3 emissiveLight{};
    float reflection = 0;
    glm::vec4 overrideColor{};
    float specular = 0;
    float gloss = 0;
    glm::vec2 alphaRange{0, 2};
    float pixelWidth = 0;
    float texelsPerRadian = 1;
    float handedness = 1;
    float skyTangentPerPixel = 0;
    int firstRecord = 0;
    int recordCount = 0;
    int copiesPerInstance = 0;

    /// Calls `visit(name, value)` for each.
    template <class Visit>
    void forEach(Visit visit) const {
        visit("bitmapTransform", bitmapTransform);
        visit("emissiveLight", emissiveLight);
        visit("reflection", reflection);
        visit("overrideColor", overrideColor);
        visit("specular", specular);
        visit("gloss", gloss);
        visit("alphaRange", alphaRange);
        visit("pixelWidth", pixelWidth);
        visit("texelsPerRadian", texelsPerRadian);
        visit("handedness", handedness);
        visit("skyTangentPerPixel", skyTangentPerPixel);
        visit("firstRecord", firstRecord);
        visit("recordCount", recordCount);
        visit("copiesPerInstance", copiesPerInstance);
    }
};

} // namespace deuce::detail
