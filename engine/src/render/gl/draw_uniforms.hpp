#pragma once

#include <glm/mat3x2.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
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
    float bitmapUvSet = 0;
    float shadowOpacity = 1;
    int ditherIndex = 0;
    float metallicFactor = 0;
    float roughnessFactor = 0;
    float transmissionFactor = 0;
    float ior = 1;
    float clearcoatFactor = 0;
    float clearcoatRoughnessFactor = 0;
    float normalScale = 1;
    float clearcoatNormalScale = 1;
    float occlusionStrength = 1;
    glm::vec3 geometryHalfExtent{};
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
        visit("bitmapUvSet", bitmapUvSet);
        visit("shadowOpacity", shadowOpacity);
        visit("ditherIndex", ditherIndex);
        visit("metallicFactor", metallicFactor);
        visit("roughnessFactor", roughnessFactor);
        visit("transmissionFactor", transmissionFactor);
        visit("ior", ior);
        visit("clearcoatFactor", clearcoatFactor);
        visit("clearcoatRoughnessFactor", clearcoatRoughnessFactor);
        visit("normalScale", normalScale);
        visit("clearcoatNormalScale", clearcoatNormalScale);
        visit("occlusionStrength", occlusionStrength);
        visit("geometryHalfExtent", geometryHalfExtent);
        visit("skyTangentPerPixel", skyTangentPerPixel);
        visit("firstRecord", firstRecord);
        visit("recordCount", recordCount);
        visit("copiesPerInstance", copiesPerInstance);
    }
};

} // namespace deuce::detail
