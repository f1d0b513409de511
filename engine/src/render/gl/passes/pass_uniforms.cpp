#include "render/gl/passes/pass_uniforms.hpp"

#include "base/srgb.hpp"

#include <glm/matrix.hpp>

namespace deuce::detail {

namespace {

glm::dvec2 fitPlanes(const View& view, DepthRange depths, bool isSun, bool zeroToOneDepth) {
    if (depths.farthest < depths.nearest) depths = {1, 2, 2};
    const double slack = 0.01 * (depths.farthest - depths.nearest) + 1e-5 * std::abs(depths.farthest);
    double nearPlane = depths.nearest - slack;
    if (!view.orthographic) {
        // Where the camera is within a shape's bounds, the plane comes as close as the depth buffer can afford.
        nearPlane = std::max(0.99 * depths.nearest, depths.nearestBack * (zeroToOneDepth ? 1e-6 : 1e-4));
    }
    if (!isSun) nearPlane = view.nearPlane > 0 ? view.nearPlane : std::max(nearPlane, 0.0);
    const double farPlane = view.farPlane > 0 ? view.farPlane : depths.farthest + slack;
    return {nearPlane, std::max(farPlane, nearPlane + 1e-5 * std::abs(nearPlane) + 1e-30)};
}

} // namespace

PassUniforms::PassUniforms(const BatchList& list, bool isSun, const Capabilities& caps)
    : viewAxes(list.view.axes), toSky(list.view.axes), eye(list.view.eye),
      viewCentre(list.view.size.width / 2.0, list.view.size.height / 2.0), halfViewSize(viewCentre),
      focalLength(list.view.focalLength), inverseFocalLength(1 / list.view.focalLength) {
    const glm::quat rotation = rotationOf(list.view.axes);
    viewRotation = {rotation.x, rotation.y, rotation.z, rotation.w};
    const glm::dvec2 planes = fitPlanes(list.view, list.depths, isSun, caps.zeroToOneDepth);
    nearPlane = static_cast<float>(planes.x);
    farPlane = static_cast<float>(planes.y);
    // In perspective, depth is reversed: floats are densest near 0, where 1/z is flattest.
    const bool orthographic = list.view.orthographic;
    glm::dvec2 terms =
        (orthographic ? glm::dvec2(1, -planes.x) : planes.x * glm::dvec2(-1, planes.y)) / (planes.y - planes.x);
    if (!caps.zeroToOneDepth) terms = 2.0 * terms - (orthographic ? glm::dvec2(0, 1) : glm::dvec2(1, 0));
    depthToClip = terms;
    clipToWindow = caps.zeroToOneDepth ? glm::vec2(1, 0) : glm::vec2(0.5);
    farWindowDepth = orthographic ? 1 : 0;
}

void PassUniforms::setEnvironment(const Frame& frame, const View& view) {
    const glm::mat3 axes(viewAxes);
    ambient = toLinear(frame.ambient);
    background = toLinear(frame.background);
    if (frame.fog) {
        fogColor = toLinear(frame.fog->color);
        fogStart = static_cast<float>(frame.fog->start) + view.pullBack;
        inverseFogLength = static_cast<float>(1 / (frame.fog->end - frame.fog->start));
    }
    exposure = frame.exposure;
    inversePictureSize = 1.0F / glm::vec2(frame.size.width, frame.size.height);
    environmentTint = frame.environment.tint;
    toEnvironment = glm::mat3x4(glm::transpose(frame.environment.axes) * axes);
    if (frame.sky) toSky = glm::mat3x4(glm::transpose(frame.sky->axes) * axes);
    for (int index = 0; index < frame.lighting.directionalCount + frame.lighting.localCount; ++index) {
        const LightData& light = frame.lighting.lights[index];
        lights[index] = {light.energy,
                         light.inverseRange,
                         light.direction * axes,
                         light.outerVersine,
                         (light.position - eye) * axes,
                         light.innerVersine};
    }
}

void PassUniforms::setSamples(std::span<const glm::vec2> offsets) {
    for (std::size_t index = 0; index < std::min(offsets.size(), sampleOffsets.size()); ++index) {
        sampleOffsets[index] = {offsets[index], 0, 0};
    }
}

glm::dmat4 PassUniforms::toViewOf(const PassUniforms& other) const {
    const glm::dmat3 fromWorld = glm::transpose(glm::dmat3(glm::mat3(other.viewAxes)));
    glm::dmat4 transform(fromWorld * glm::dmat3(glm::mat3(viewAxes)));
    transform[3] = {fromWorld * (glm::dvec3(eye) - glm::dvec3(other.eye)), 1};
    return transform;
}

void PassUniforms::faceSpritesTo(const glm::mat3& cameraAxes) {
    billboardAxes = glm::mat3x4(glm::transpose(glm::mat3(viewAxes)) * cameraAxes);
}

void PassUniforms::setLampFace(std::size_t layer, const PassUniforms& face) {
    // Window depth is a + b / z.
    const glm::dvec2 depth =
        glm::dvec2(face.depthToClip) * double{face.clipToWindow.x} + glm::dvec2(face.clipToWindow.y, 0);
    glm::dmat4 toTexels(face.focalLength);
    toTexels[2] = {face.halfViewSize.x, face.halfViewSize.y, depth.x, 1};
    toTexels[3] = {0, 0, depth.y, 0};
    toLampShadow[layer] = toTexels * toViewOf(face);
}

void PassUniforms::setCascade(std::size_t layer, const PassUniforms& sun, int textureWidth) {
    const double depthPerUnit = 1.0 / (sun.farPlane - sun.nearPlane);
    constexpr double roundingAllowance = 1e-6;
    glm::dmat4 toTexels(sun.focalLength);
    toTexels[2].z = depthPerUnit;
    toTexels[3] = {sun.halfViewSize.x, sun.halfViewSize.y, -sun.nearPlane * depthPerUnit - roundingAllowance, 1};
    cascades[layer] = {toTexels * toViewOf(sun), 2.0F * sun.halfViewSize, sun.inverseFocalLength,
                       1 / static_cast<float>(textureWidth)};
}

void PassUniforms::begin(const GlBuffer& buffer) const {
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof(*this), this, GL_STREAM_DRAW);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glDepthFunc(farWindowDepth > 0 ? GL_LEQUAL : GL_GEQUAL);
    glClearBufferfv(GL_DEPTH, 0, &farWindowDepth);
}

} // namespace deuce::detail
