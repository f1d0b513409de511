#pragma once

#include "core/physics/rig.hpp"
#include "systems/physics/simulation.hpp"

#include <deuce/mechanics.hpp>

#include <glm/gtc/quaternion.hpp>

namespace deuce::test {

inline constexpr Bounce lossless{.restitution = 1, .friction = 0, .rollingResistance = 0};

inline Node anchorAt(Rig& rig, glm::vec3 position) {
    const Node anchor = rig.scene.root().add<Group>();
    anchor.setPosition(position);
    return anchor;
}

inline Bounce moving(glm::dvec3 velocity, Bounce bounce = lossless) {
    bounce.velocity = velocity;
    return bounce;
}

/// Kinetic, and potential under the default gravity.
inline double energyOf(const Attached<Bounce>& ball) {
    const glm::dvec3 rim = static_cast<double>(ball.node().as<Sphere>().radius()) * ball.spin();
    return ball.mass() *
           ((dot(ball.velocity(), ball.velocity()) + ball.inertia() * dot(rim, rim)) / 2 + gravity * ball.position().y);
}

inline double energyOf(const std::vector<Attached<Bounce>>& balls) {
    double energy = 0;
    for (const auto& ball : balls) energy += energyOf(ball);
    return energy;
}

/// A grid of `across` by `down` cells of the surface `at(u, v)`, shaded smooth. With `closed`, u = 1 is u = 0.
inline Mesh::Options gridMesh(int across, int down, bool closed, const std::function<glm::dvec3(double, double)>& at) {
    Mesh::Options mesh;
    const int columns = closed ? across : across + 1;
    for (int row = 0; row <= down; ++row) {
        for (int column = 0; column < columns; ++column) {
            mesh.positions.emplace_back(at(static_cast<double>(column) / across, static_cast<double>(row) / down));
            if (row == down || column == across) continue;
            const auto here = static_cast<std::uint32_t>(row * columns + column);
            const auto next = static_cast<std::uint32_t>(row * columns + (column + 1) % columns);
            const auto stride = static_cast<std::uint32_t>(columns);
            mesh.indices.insert(mesh.indices.end(), {here, next, here + stride, next, next + stride, here + stride});
        }
    }
    return mesh;
}

inline const detail::physics::World& worldOf(const Rig& rig) {
    return detail::stateOf(rig.scene).findSystem<detail::physics::Simulation>()->world;
}

} // namespace deuce::test
