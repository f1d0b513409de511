#pragma once

#include "support/expect.hpp"

#include <deuce/core.hpp>

#include <array>

namespace deuce::test {

inline constexpr double gravity = 9.81;
inline constexpr std::array<double, 3> tickRates{30, 60, 240};

/// A scene for balls, and short ways to fill it.
struct Rig {
    explicit Rig(double tickRate = 60) { scene.setTickRate(tickRate); }

    template <class T>
    T fixed(const typename T::Options& options, glm::vec3 position = {}, const Collider& collider = {}) {
        const T node = scene.root().add<T>(options);
        node.setPosition(position);
        node.attach(collider);
        return node;
    }
    Plane3D floor(const Collider& collider = {}) { return fixed<Plane3D>({256, 256, Alignment::ZX}, {}, collider); }
    /// Six planes, from the origin to `size`.
    void room(float size, const Collider& collider = {}) {
        for (const float side : {0.0F, size}) {
            fixed<Plane3D>({size, size, Alignment::YZ}, {side, size / 2, size / 2}, collider);
            fixed<Plane3D>({size, size, Alignment::ZX}, {size / 2, side, size / 2}, collider);
            fixed<Plane3D>({size, size, Alignment::XY}, {size / 2, size / 2, side}, collider);
        }
    }
    Attached<Bounce> ball(double radius, glm::vec3 position, const Bounce& bounce = {}) {
        const auto sphere = scene.root().add<Sphere>({.radius = radius});
        sphere.setPosition(position);
        return sphere.attach(bounce);
    }
    void run(double seconds) { scene.advance(std::chrono::duration<double>(seconds)); }
    void tick() { run(1 / scene.tickRate()); }

    Scene scene;
};

/// Keeps every impact of `ball` in `impacts`.
inline void record(const Attached<Bounce>& ball, std::vector<Impact>& impacts) {
    ball.onImpact([&impacts](const Impact& impact) { impacts.push_back(impact); });
}

} // namespace deuce::test
