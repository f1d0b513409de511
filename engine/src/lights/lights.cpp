#include "base/srgb.hpp"
#include "lights/lighting.hpp"
#include "scene/node_access.hpp"

#include <deuce/lights/lights.hpp>

namespace deuce {

using namespace detail;

namespace {

/// A spot light has every setting that any light has; an angle of 0 stands for no cone.
using LightSettings = SpotLight::Options;
constexpr double mostIntensity = 1e6;

NodeRef addLight(const Check& check, const LightSettings& settings) {
    check.color("color", settings.color);
    check.range("intensity", settings.intensity, 0, mostIntensity);
    if (settings.range != 0) check.range("range", settings.range, 1e-18, largestLength);
    const NodeRef light = addNode(check);
    light.settings<LightSettings>() = settings;
    return light;
}

Shine shineOf(const LightSettings& settings, const Affine& world) {
    Shine shine{.energy = toLinear(settings.color) * static_cast<float>(settings.intensity),
                .position = world.origin,
                .direction = axesFacing(world.linear[2], world.linear[1])[2],
                .inverseRange = settings.range > 0 ? static_cast<float>(1 / settings.range) : 0};
    if (settings.angle > 0) {
        const double outer = glm::radians(settings.angle);
        shine.outerCosine = static_cast<float>(std::cos(outer));
        shine.innerCosine = static_cast<float>(std::cos(outer * (1 - settings.softness))) + 1e-6F;
    }
    return shine;
}

} // namespace

Node DirectionalLight::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, kind, name);
    check.finite("direction", options.direction);
    if (options.direction == glm::vec3(0)) check.fail("direction must not be zero");
    const Node light = addLight(check, {options.color, options.intensity, 0, 0}).handle();
    light.setRotation(rotationOf(glm::mat3(axesFacing(options.direction, {0, 1, 0}))));
    return light;
}

Node PointLight::create(Node parent, std::string_view name, const Options& options) {
    return addLight(Check(parent, kind, name), {options.color, options.intensity, options.range, 0}).handle();
}

Node SpotLight::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, kind, name);
    check.positive("angle", options.angle);
    check.range("angle", options.angle, 0, 90);
    check.range("softness", options.softness, 0, 1);
    return addLight(check, options).handle();
}

void Light::setColor(Color color) const {
    const NodeRef light = resolve(*this, "setColor");
    Check(*this, "setColor").color("color", color);
    light.settings<LightSettings>().color = color;
}

void Light::setIntensity(double intensity) const {
    const NodeRef light = resolve(*this, "setIntensity");
    Check(*this, "setIntensity").range("intensity", intensity, 0, mostIntensity);
    light.settings<LightSettings>().intensity = intensity;
}

void Scene::setAmbient(Color color) {
    Check("setAmbient").color("the colour", color);
    stateOf(*this).ambient = color;
}

void Scene::setFog(const std::optional<Fog>& fog) {
    if (fog) {
        const Check check("setFog");
        check.color("color", fog->color);
        if (check.length("end", fog->end) <= check.length("start", fog->start)) {
            check.fail(message("end must be beyond start (", fog->start, "), got ", fog->end));
        }
    }
    stateOf(*this).fog = fog;
}

void Scene::setShadows(bool enabled) { stateOf(*this).shadows = enabled; }

Lighting detail::lightingOf(SceneState& state) {
    Lighting lighting;
    bool hasOwn = false;
    std::uint32_t oldestSun = none;
    for (const NodeKind kind : {NodeKind::DirectionalLight, NodeKind::PointLight, NodeKind::SpotLight}) {
        for (const auto& [node, settings] : state.store.settingsOf(kind)) {
            hasOwn = true;
            if (!state.store.shown(node)) continue;
            const int place = lighting.suns + lighting.lamps;
            if (place == mostLights) {
                ++lighting.leftOut;
                continue;
            }
            lighting.lights[place] = shineOf(*std::any_cast<LightSettings>(&settings), state.store.world(node));
            ++(kind == NodeKind::DirectionalLight ? lighting.suns : lighting.lamps);
            const std::uint32_t age = state.store.block(node).generation[NodeStore::slot(node)];
            if (kind == NodeKind::DirectionalLight && age < oldestSun) {
                oldestSun = age;
                std::swap(lighting.lights[0], lighting.lights[place]);
            }
        }
    }
    if (!hasOwn) {
        const DirectionalLight::Options sun;
        lighting.lights[lighting.suns++] = {.energy = glm::vec3(static_cast<float>(sun.intensity)),
                                            .direction = glm::normalize(sun.direction)};
    }
    return lighting;
}

} // namespace deuce
