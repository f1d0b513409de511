#include "systems/behaviours/orbit.hpp"

#include "systems/behaviours/world_position.hpp"
#include "systems/cameras/cameras.hpp"

#include <deuce/behaviours/attached.hpp>
#include <deuce/behaviours/orbit.hpp>

#include <algorithm>

namespace deuce {

using namespace detail;

namespace {

constexpr double degreesPerViewHeight = 240;
constexpr double zoomPerNotch = 0.88;
constexpr double steepestDegrees = 89;

glm::dvec3 orbited(glm::dvec3 offset, glm::dvec2 degrees) {
    const double level = std::hypot(offset.x, offset.z);
    const double heading = (level > 0 ? std::atan2(-offset.x, -offset.z) : 0) + glm::radians(degrees.x);
    const double steepest = glm::radians(steepestDegrees);
    const double rise = std::clamp(std::atan2(offset.y, level) + glm::radians(degrees.y), -steepest, steepest);
    return glm::length(offset) *
           glm::dvec3(-std::cos(rise) * std::sin(heading), std::sin(rise), -std::cos(rise) * std::cos(heading));
}

/// With no perspective, coming nearer shows nothing more, so the lens changes instead.
glm::dvec3 zoomed(const Orbit& orbit, Camera3D camera, glm::dvec3 offset, double notches) {
    const double factor = std::pow(zoomPerNotch, std::clamp(notches, -100.0, 100.0));
    Camera3D::Options lens = camera.lens();
    // Any nearer, and a float could not tell the camera from its target.
    const double least = 1e-5 * glm::length(orbit.target) + 1e-9;
    if (lens.orthographicHeight > 0) {
        lens.orthographicHeight = std::clamp(lens.orthographicHeight * factor, least, 1e18);
        camera.setLens(lens);
        return offset;
    }
    const double distance = glm::length(offset);
    if (distance == 0) return offset;
    return offset / distance * std::min(std::max({distance * factor, orbit.minDistance, least}), orbit.maxDistance);
}

void applyGesture(Orbit& orbit, Camera3D camera, const Gesture& gesture, double spunDegrees) {
    const View view = viewOf(camera, {1, 1});
    const glm::dmat3 axes(view.axes);
    glm::dvec3 offset = glm::dvec3(camera.worldPosition()) - glm::dvec3(orbit.target);
    const glm::dvec2 turn = gesture.turn * degreesPerViewHeight + glm::dvec2(spunDegrees, 0);
    const bool aimed = glm::length(offset + axes[2] * glm::length(offset)) <= 1e-5 * glm::length(offset);
    if (aimed && turn == glm::dvec2(0) && gesture == Gesture{}) return;

    const double viewHeight = (view.orthographic ? 1 : glm::length(offset)) / view.focalLength;
    orbit.target += glm::vec3(axes * glm::dvec3(-gesture.pan.x, gesture.pan.y, 0) * viewHeight);
    if (turn != glm::dvec2(0)) offset = orbited(offset, turn);
    if (gesture.wheel != 0) offset = zoomed(orbit, camera, offset, gesture.wheel);
    setWorldPosition(camera, glm::dvec3(orbit.target) + offset);
    camera.lookAt(orbit.target);
}

glm::vec3* orbitTargetOf(Node camera) {
    const auto orbit = camera.behaviour<Orbit>();
    return orbit ? &(*orbit)->target : nullptr;
}

} // namespace

void Orbit::onAttach(Node node) const {
    const NodeRef camera = resolve(node, "attach");
    const Check check(node, "Orbit");
    if (!node.is<Camera3D>()) check.fail("it needs a Camera3D");
    check.finite("target", target);
    check.finite("spin", spin);
    check.length("minDistance", minDistance);
    check.positive("maxDistance", maxDistance);
    check.range("maxDistance", maxDistance, minDistance, maxLength);
    camera.state.system<MouseState>();
    camera.component<OrbitLink>().target = orbitTargetOf;
    node.lookAt(target);
}

void Orbit::lateUpdate(Node node, const Tick& tick) {
    SceneState& state = resolve(node, "Orbit").state;
    const MouseState& mouse = state.system<MouseState>();
    const bool inUse = state.system<Cameras>().isActive(node);
    const double spun = inUse && mouse.anyHeld() ? 0 : spin * tick.dt;
    applyGesture(*this, node.as<Camera3D>(), inUse ? mouse.gesture() : Gesture{}, spun);
}

void detail::orbitActiveCamera(SceneState& state, const Gesture& gesture) {
    const Camera3D camera = state.system<Cameras>().active();
    if (const auto orbit = camera.behaviour<Orbit>()) applyGesture(**orbit, camera, gesture, 0);
}

} // namespace deuce
