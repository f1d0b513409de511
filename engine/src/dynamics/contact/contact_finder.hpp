#pragma once

#include "dynamics/contact/surface_contact.hpp"
#include "dynamics/environment.hpp"

namespace deuce::detail::physics {

/// The patches that bore a ball along its last arc, kept where one of them is part of a smooth-shaded surface.
struct Supports {
    struct Entry {
        Id id;
        SharedSurface surface; ///< The entry is void if the obstacle has another by now.
        Patch patch;
    };
    std::vector<Entry> entries;
};

/// Finds where one ball touches the obstacles.
class ContactFinder {
public:
    explicit ContactFinder(const Environment& environment) : environment(&environment) {}

    /// Carries a ball over the smooth bends between `supports` and the facets that it has now reached. It keeps the
    /// ball's energy under `force`.
    void crossBends(const Supports& supports, const Body& body, State& state, double time, const Vec& force);
    /// Moves a ball whose centre is inside a solid to its surface, and adds no speed.
    void leaveSolids(double radius, State& state, double time);
    /// Replaces `contacts` with the surfaces that the ball touches with a normal speed of at most `maxSpeed`. A ball
    /// that has sunk into one is first moved out. It goes on from the bends that crossBends() last found.
    void find(const Body& body, State& state, double time, const Vec& force, double maxSpeed,
              std::vector<SurfaceContact>& contacts);

private:
    /// A support, and where it has led.
    struct Bend {
        const Obstacle* obstacle;
        Patch patch;
        Vec oldNormal;
        bool sliding; ///< The ball was moving along it, and has not been knocked off.
        bool rolling;
    };

    bool followBend(Bend& bend, double radius, const State& state, double time, const Vec& force);
    void settleOnBends(const Body& body, State& state, double time, const Vec& force) const;
    bool crossNextBends(const Body& body, State& state, double time, const Vec& force);
    bool search(double radius, const State& state, double time, double maxSpeed, std::vector<SurfaceContact>& contacts);
    bool depenetrate(double radius, State& state, double time);

    const Environment* environment;
    std::vector<Id> parts;
    std::vector<Bend> bends;
};

} // namespace deuce::detail::physics
