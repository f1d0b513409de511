#include "render/extract/lamp_shadow_extractor.hpp"

#include "base/message.hpp"
#include "render/extract/view_extractor.hpp"
#include "systems/lights/environment.hpp"

#include <utility>

namespace deuce::detail {

namespace {

constexpr int coneMapSize = 1024;
constexpr int cubeMapSize = 512;
/// Room for the filter, and for the lift that keeps a surface from shadowing itself.
constexpr float lampBorderTexels = 6;
/// A cone of over 60 degrees would stretch one map too far, and gets a cube.
constexpr float maxConeVersine = 0.5F;
/// Clear of the record buffers of any number of views.
constexpr std::size_t firstLampRecords = 1 << 30;

View lampView(const LightData& light, glm::vec3 forward, int size, float tangent) {
    return {.eye = light.position,
            .axes = glm::mat3(lookAtBasis(forward, {0, 1, 0})),
            .size = {size, size},
            .focalLength = (static_cast<float>(size) / 2 - lampBorderTexels) / tangent,
            .farPlane = light.inverseRange > 0 ? 1 / light.inverseRange : 0};
}

View lampFace(const LightData& light, int face) {
    const float versine = light.outerVersine;
    if (versine <= maxConeVersine) {
        return lampView(light, light.direction, coneMapSize,
                        std::max(std::sqrt(versine * (2 - versine)) / (1 - versine), 0.01F));
    }
    glm::vec3 forward(0);
    forward[face / 2] = face % 2 == 0 ? 1 : -1;
    return lampView(light, forward, cubeMapSize, 1);
}

} // namespace

void LampShadowExtractor::extract(const SceneState& state, const Lighting& lighting, float maxPointSize,
                                  LampShadows& shadows, std::vector<DrawList*>& used) {
    const std::size_t facesBefore = shadows.faces.size();
    shadows.lamps.clear();
    shadows.faces.clear();
    bool changed = false;
    for (int index = lighting.directionalCount; index < lighting.directionalCount + lighting.localCount; ++index) {
        const LightData& light = lighting.lights[index];
        if (!light.castsShadow || !Environment::of(state).shadows) continue;
        if (shadows.lamps.size() == maxShadowedLamps) {
            if (!std::exchange(warned, true))
                warn(message("at most ", maxShadowedLamps, " point and spot lights cast shadows at once"));
            break;
        }
        shadows.lamps.push_back(
            {index, static_cast<int>(shadows.faces.size()), light.outerVersine <= maxConeVersine ? 1 : 6});
        for (int face = 0; face < shadows.lamps.back().faceCount; ++face) {
            if (shadows.faces.size() == lists.size()) lists.emplace_back(firstLampRecords + lists.size());
            DrawList& list = lists[shadows.faces.size()];
            list.update(state, {.view = lampFace(light, face), .maxPointSize = maxPointSize, .forShadows = true});
            changed |= list.changed();
            used.push_back(&list);
            shadows.faces.push_back(list.batches());
        }
    }
    if (changed || shadows.faces.size() != facesBefore) shadows.version = nextShadowVersion();
}

} // namespace deuce::detail
