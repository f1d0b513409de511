#include "base/srgb.hpp"
#include "scene/node_access.hpp"
#include "systems/lights/lighting.hpp"

#include <deuce/lights/lights.hpp>

namespace deuce {

using namespace detail;

namespace {

/// A spot light has every setting that any light has; an angle of 0 stands for no cone.
using LightSettings = SpotLight::Options;
constexpr double maxIntensity = 1e6;

NodeRef addLight(const Check& check, const LightSettings& settings) {
    check.color("color", settings.color);
    check.range("intensity", settings.intensity, 0, maxIntensity);
    if (settings.range != 0) check.range("range", settings.range, 1e-18, maxLength);
    const NodeRef light = addNode(check);
    light.component<LightSettings>() = settings;
    return light;
}

LightData lightDataOf(const LightSettings& settings, const Affine& world) {
    LightData light{.energy = toLinear(settings.color) * static_cast<float>(settings.intensity),
                    .position = world.origin,
                    .direction = lookAtBasis(world.linear[2], world.linear[1])[2],
                    .inverseRange = settings.range > 0 ? static_cast<float>(1 / settings.range) : 0};
    light.castsShadow = settings.castsShadow;
    if (settings.angle > 0) {
        const double outer = glm::radians(settings.angle);
        const auto versine = [](double angle) { return static_cast<float>(2 * std::pow(std::sin(angle / 2), 2)); };
        light.outerVersine = std::max(versine(outer), 1e-30F);
        light.innerVersine = std::min(versine(outer * (1 - settings.softness)), 0.9999F * light.outerVersine);
    }
    return light;
}

} // namespace

Node DirectionalLight::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, nodeType, name);
    check.finite("direction", options.direction);
    if (options.direction == glm::vec3(0)) check.fail("direction must not be zero");
    const Node light = addLight(check, {options.color, options.intensity, 0, 0}).handle();
    light.setRotation(rotationOf(glm::mat3(lookAtBasis(options.direction, {0, 1, 0}))));
    return light;
}

Node PointLight::create(Node parent, std::string_view name, const Options& options) {
    return addLight(Check(parent, nodeType, name),
                    {options.color, options.intensity, options.range, 0, 0, options.castsShadow})
        .handle();
}

Node SpotLight::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, nodeType, name);
    check.positive("angle", options.angle);
    check.range("angle", options.angle, 0, 90);
    check.range("softness", options.softness, 0, 1);
    return addLight(check, options).handle();
}

void Light::setColor(Color color) const {
    const NodeRef light = resolve(*this, "setColor");
    Check(*this, "setColor").color("color", color);
    light.component<LightSettings>().color = color;
}

void Light::setIntensity(double intensity) const {
    const NodeRef light = resolve(*this, "setIntensity");
    Check(*this, "setIntensity").range("intensity", intensity, 0, maxIntensity);
    light.component<LightSettings>().intensity = intensity;
}

Lighting detail::lightingOf(const SceneState& state) {
    const NodeStore& store = state.store;
    Lighting lighting;
    const NodeType* const directional = &NodeAccess::typeOf<DirectionalLight>();
    for (const NodeType* type : {directional, &NodeAccess::typeOf<PointLight>(), &NodeAccess::typeOf<SpotLight>()}) {
        for (const auto& [generation, light] : store.components<LightSettings>()) {
            if (&store.type(light.node) != type || !store.visibleInTree(light.node)) continue;
            const int place = lighting.directionalCount + lighting.localCount;
            if (place == maxLights) {
                ++lighting.leftOut;
                continue;
            }
            lighting.lights[place] = lightDataOf(light.value, store.world(light.node));
            ++(type == directional ? lighting.directionalCount : lighting.localCount);
        }
    }
    if (store.components<LightSettings>().empty()) {
        const DirectionalLight::Options sun;
        lighting.lights[lighting.directionalCount++] = {.energy = glm::vec3(static_cast<float>(sun.intensity)),
                                                        .direction = glm::normalize(sun.direction)};
    }
    return lighting;
}

} // namespace deuce
