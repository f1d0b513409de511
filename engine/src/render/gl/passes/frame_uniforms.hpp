#pragma once

#include "render/extract/culling.hpp"
#include "render/gl/gl_object.hpp"
#include "systems/lights/lighting.hpp"

#include <glm/mat3x4.hpp>

#include <span>

namespace deuce::detail {

/// The block in frame.glsl, field for field.
struct FrameUniforms {
    /// Fits the near and far planes to `depths`, unless the view sets them.
    FrameUniforms(const Sight& sight, const Depths& depths, bool zeroToOneDepth);

    void setAir(const SceneState& state);
    void setLights(const Lighting& lighting);
    void setSamples(std::span<const glm::vec2> offsets);
    /// `sun` is what that layer of the shadow map was drawn with.
    void setShadow(int layer, const FrameUniforms& sun, int textureWidth);
    /// Makes these the shaders' uniforms, sets the depth test to match, and clears the depth.
    void begin(const GlBuffer& buffer) const;

    glm::mat3x4 viewAxes;
    glm::mat3x4 toSky;
    glm::vec4 viewTurn{};
    glm::vec4 eye;
    glm::vec4 screen;
    glm::vec4 depthTerms{};
    glm::vec4 depthRange{};
    glm::vec4 ambient{};
    glm::vec4 background{};
    glm::vec4 fogColor{};
    glm::vec4 fogRange{};
    std::array<glm::mat4, 2> toShadow{};
    std::array<glm::vec4, 2> shadowSize{};
    std::array<glm::vec4, maxLights> lightEnergy{};
    std::array<glm::vec4, maxLights> lightDirection{};
    std::array<glm::vec4, maxLights> lightPosition{};
    std::array<glm::vec4, 16> sampleOffset{};
};

} // namespace deuce::detail
