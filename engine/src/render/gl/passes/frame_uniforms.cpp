#include "render/gl/passes/frame_uniforms.hpp"

#include "base/srgb.hpp"
#include "systems/lights/environment.hpp"

#include <glm/matrix.hpp>

namespace deuce::detail {
namespace {

glm::dvec2 fitPlanes(const Sight& sight, Depths depths, bool zeroToOneDepth) {
    const View& view = sight.view;
    if (depths.farthest < depths.nearest) depths = {1, 2, 2};
    const double slack = 0.01 * (depths.farthest - depths.nearest) + 1e-5 * std::abs(depths.farthest);
    double nearPlane = depths.nearest - slack;
    if (!view.orthographic) {
        // Where the camera is within a shape's bounds, the plane comes as close as the depth buffer can afford.
        nearPlane = std::max(0.99 * depths.nearest, depths.nearestBack * (zeroToOneDepth ? 1e-6 : 1e-4));
    }
    if (!sight.ofSun) nearPlane = view.nearPlane > 0 ? view.nearPlane : std::max(nearPlane, 0.0);
    const double farPlane = view.farPlane > 0 ? view.farPlane : depths.farthest + slack;
    return {nearPlane, std::max(farPlane, nearPlane + 1e-5 * std::abs(nearPlane) + 1e-30)};
}

} // namespace

FrameUniforms::FrameUniforms(const Sight& sight, const Depths& depths, bool zeroToOneDepth)
    : viewAxes(sight.view.axes), toSky(sight.view.axes), eye(sight.view.eye, 0),
      screen(sight.view.size.width / 2.0, sight.view.size.height / 2.0, sight.view.focalLength,
             1 / sight.view.focalLength) {
    const glm::quat turn = rotationOf(sight.view.axes);
    viewTurn = {turn.x, turn.y, turn.z, turn.w};
    const glm::dvec2 planes = fitPlanes(sight, depths, zeroToOneDepth);
    depthRange = {planes, sight.pixelRatio, 0};
    // In perspective, depth runs from 1 at the near plane to 0: floats are densest there, where 1/z is flattest.
    const bool orthographic = sight.view.orthographic;
    glm::dvec2 terms =
        (orthographic ? glm::dvec2(1, -planes.x) : planes.x * glm::dvec2(-1, planes.y)) / (planes.y - planes.x);
    if (!zeroToOneDepth) terms = 2.0 * terms - (orthographic ? glm::dvec2(0, 1) : glm::dvec2(1, 0));
    depthTerms = {terms, zeroToOneDepth ? glm::vec2(1, 0) : glm::vec2(0.5)};
    depthRange.w = orthographic ? 1 : 0;
}

void FrameUniforms::setAir(const SceneState& state) {
    ambient = {toLinear(Environment::of(state).ambient), 1};
    background = {toLinear(Environment::of(state).background), 1};
    if (!Environment::of(state).fog) return;
    fogColor = {toLinear(Environment::of(state).fog->color), 1};
    fogRange = {Environment::of(state).fog->start,
                1 / (Environment::of(state).fog->end - Environment::of(state).fog->start), 0, 0};
}

void FrameUniforms::setLights(const Lighting& lighting) {
    const glm::mat3 axes(viewAxes);
    for (int index = 0; index < lighting.directionalCount + lighting.localCount; ++index) {
        const LightData& light = lighting.lights[index];
        lightEnergy[index] = {light.energy, light.inverseRange};
        lightDirection[index] = {light.direction * axes, light.outerCosine};
        lightPosition[index] = {(light.position - glm::vec3(eye)) * axes, light.innerCosine};
    }
}

void FrameUniforms::setSamples(std::span<const glm::vec2> offsets) {
    for (std::size_t index = 0; index < std::min(offsets.size(), sampleOffset.size()); ++index) {
        sampleOffset[index] = {offsets[index], 0, 0};
    }
}

void FrameUniforms::setShadow(int layer, const FrameUniforms& sun, int textureWidth) {
    const glm::dmat3 toSun = glm::transpose(glm::dmat3(glm::mat3(sun.viewAxes)));
    glm::dmat4 viewToSun(toSun * glm::dmat3(glm::mat3(viewAxes)));
    viewToSun[3] = {toSun * (glm::dvec3(eye) - glm::dvec3(sun.eye)), 1};
    const double depthPerUnit = 1.0 / (sun.depthRange.y - sun.depthRange.x);
    constexpr double roundingAllowance = 1e-6;
    glm::dmat4 toTexels(sun.screen.z);
    toTexels[2].z = depthPerUnit;
    toTexels[3] = {sun.screen.x, sun.screen.y, -sun.depthRange.x * depthPerUnit - roundingAllowance, 1};
    toShadow[layer] = toTexels * viewToSun;
    shadowSize[layer] = {2 * sun.screen.x, 2 * sun.screen.y, sun.screen.w, 1.0 / textureWidth};
}

void FrameUniforms::begin(const GlBuffer& buffer) const {
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof(*this), this, GL_STREAM_DRAW);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glDepthFunc(depthRange.w > 0 ? GL_LEQUAL : GL_GEQUAL);
    glClearDepth(depthRange.w);
    glClear(GL_DEPTH_BUFFER_BIT);
}

} // namespace deuce::detail
