#pragma once

#include "base/slots.hpp"
#include "dynamics/balls.hpp"
#include "dynamics/links/link.hpp"

#include <tsl/robin_map.h>

#include <functional>
#include <map>
#include <span>

namespace deuce::detail::physics {

/// Gives a force, from a position, a velocity and the scene's time. It must not throw.
using Force = std::function<Vec(const Vec&, const Vec&, double)>;

/// Balls that act on each other through links or gravitation, and so must be moved together. A ball that only has a
/// Force is a group of one.
struct Group {
    /// A link, with its ends as places in `balls`.
    struct Edge {
        const Link* link;
        Id first;
        Id second;
        double tension = 0; ///< In the pile solver's last substep.
    };

    /// Up to this many balls are integrated exactly. The cost of a step, and the number of steps, both grow with it.
    static constexpr std::size_t maxExactSize = 32;

    std::vector<Id> balls; ///< The free ones in breadth-first order, and then the held ones that act on them.
    std::size_t freeCount = 0;
    std::vector<Edge> edges;
    bool hasForce = false;

    double stepHint = never;
    double piledUntil = 0; ///< The scene time until which it stays with the pile solver.
    std::uint32_t countedTick = 0;
    std::uint32_t events = 0; ///< In that tick.

    [[nodiscard]] std::span<const Id> freeBalls() const { return {balls.data(), freeCount}; }
    [[nodiscard]] std::span<const Id> heldBalls() const { return std::span(balls).subspan(freeCount); }
};

/// The links and forces of a World, and the groups that they make.
class Groups {
public:
    Groups(Balls& balls, const Environment& environment) : balls(balls), environment(environment) {}

    Id addLink(std::unique_ptr<Link> link);
    void removeLink(Id id);
    /// An empty function removes it. Returns the old one.
    Force setForce(Id ball, Force force);
    void setGravitation(double constant);
    /// For a ball that was added, removed, held or released.
    void ballChanged(Id ball);
    /// Brings the groups up to date. Returns the balls that were in a group or are now, if anything changed.
    const std::vector<Id>& rebuild();

    std::vector<Group> all;
    [[nodiscard]] double gravitation() const { return gravitationConstant; }
    /// Whether a rod joins the two. It keeps their distance, so they need never collide.
    [[nodiscard]] bool joinedByRod(Id first, Id second) const;
    /// What `ball` is linked to, as it would be with one more link. It ignores gravitation.
    [[nodiscard]] Group groupWith(const Link& extra) const;

    /// Adds the accelerations from gravitation, for the states of all the group's balls.
    void addGravitation(const Group& group, std::span<const State> states, std::span<Vec> accelerations) const;
    /// Adds those from each Force, and from the links that are forces at that `step`.
    void addForces(const Group& group, std::span<const State> states, double time, double step,
                   std::span<Vec> accelerations) const;
    [[nodiscard]] double invMass(Id ball) const { return isHeld(ball) ? 0 : 1 / balls.details[ball].body.mass; }

private:
    using Places = tsl::robin_map<Id, Id>;

    [[nodiscard]] bool isHeld(Id ball) const { return balls.modes[ball] == Mode::Held; }
    [[nodiscard]] std::span<const Id> linksOf(Id ball) const;
    void addComponent(Group& group, Places& places, Id seed) const;
    void addEdges(Group& group, Places& places) const;

    Balls& balls;
    const Environment& environment;
    Slots<std::unique_ptr<Link>> links;
    std::map<Id, std::vector<Id>> linksOfBall;
    std::map<Id, Force> forces;
    double gravitationConstant = 0;
    bool stale = false;
    std::vector<Id> regrouped;
};

} // namespace deuce::detail::physics
