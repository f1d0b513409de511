#pragma once

#include "render/frame/frame.hpp"
#include "render/gl/capabilities.hpp"
#include "render/gl/gl_object.hpp"

#include <glm/mat3x4.hpp>
#include <glm/mat4x4.hpp>

#include <span>

namespace deuce::detail {

/// The std140 block in pass.glsl, field for field. That file describes them.
struct PassUniforms {
    struct Cascade {
        glm::mat4 fromView{0};
        glm::vec2 size{};
        float texelLength = 0;
        float inverseWidth = 0;
    };
    struct Light {
        glm::vec3 energy{};
        float inverseRange = 0;
        glm::vec3 direction{};
        float outerVersine = 0;
        glm::vec3 position{};
        float innerVersine = 0;
        std::int32_t firstShadowLayer = 0;
        std::int32_t shadowFaces = 0;
        float shadowTexel = 0;
        float padding = 0;
    };

    /// Fits the near and far planes to the list's shapes, unless its view sets them. A sun sees behind its eye too.
    PassUniforms(const BatchList& list, bool isSun, const Capabilities& caps);

    /// The lights, the air and the sky.
    void setEnvironment(const Frame& frame, const View& view);
    void setSamples(std::span<const glm::vec2> offsets);
    /// `sun` is what that layer of the shadow map was drawn with.
    void setCascade(std::size_t layer, const PassUniforms& sun, int textureWidth);
    /// The same for a layer of the lamps' shadow map.
    void setLampFace(std::size_t layer, const PassUniforms& face);
    /// For a shadow map: turns sprites to a camera with these axes.
    void faceSpritesTo(const glm::mat3& cameraAxes);
    /// Makes these the shaders' uniforms, sets the depth test to match, and clears the depth.
    void begin(const GlBuffer& buffer) const;

    /// From this pass's view space to that of another.
    [[nodiscard]] glm::dmat4 toViewOf(const PassUniforms& other) const;

    glm::mat3x4 viewAxes;
    glm::mat3x4 toSky;
    glm::mat3x4 toEnvironment{1};
    glm::mat3x4 billboardAxes{1};
    glm::vec4 viewRotation{};
    glm::vec3 eye;
    float farWindowDepth = 0;
    glm::vec2 viewCentre;
    glm::vec2 halfViewSize;
    float focalLength;
    float inverseFocalLength;
    float nearPlane = 0;
    float farPlane = 0;
    glm::vec2 depthToClip{};
    glm::vec2 clipToWindow{};
    glm::vec3 ambient{};
    float fogStart = 0;
    glm::vec3 background{};
    float inverseFogLength = 0;
    glm::vec3 fogColor{};
    float exposure = 1;
    glm::vec3 environmentTint{};
    float lampShadowTexel = 0;
    glm::vec2 inversePictureSize{};
    glm::vec2 padding{};
    std::array<Cascade, 2> cascades{};
    std::array<Light, maxLights> lights{};
    std::array<glm::mat4, 6 * maxShadowedLamps> toLampShadow{};
    std::array<glm::vec4, 16> sampleOffsets{};
};

} // namespace deuce::detail
