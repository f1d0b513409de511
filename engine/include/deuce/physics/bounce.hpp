#pragma once

#include <deuce/behaviours/attached.hpp>

namespace deuce {

/// Makes a Sphere a ball that flies, bounces, slides, rolls and rests, in the same way at any tick rate.
///
/// Vectors are in world space. Node::setPosition puts the ball somewhere at once, keeps its velocity and wakes it.
/// When two objects touch, their restitutions are multiplied, and so are their frictions. A second Bounce on a node
/// replaces the first.
struct Bounce {
    glm::dvec3 velocity{};           ///< At the start, in scene units a second.
    glm::dvec3 spin{};               ///< At the start, in radians a second: a point at offset d moves at spin × d.
    double restitution = 0.7;        ///< Share of an impact's speed that is kept, from 0 (dead) to 1 (lossless).
    double friction = 0.5;           ///< Coulomb's coefficient, from 0 up.
    double rollingResistance = 0.02; ///< The steepest slope on which it stays put, as rise over run, from 0 up.
    double mass = 1;                 ///< Above 0. Air, forces, links and other balls move a heavier ball less.
    double inertia = 0.4;            ///< Moment of inertia over mass × radius², above 0 and up to 1: 0.4 if solid.
    double drag = 0.5;               ///< Drag coefficient, from 0 up. It needs Physics::airDensity.
    double lift = 1;                 ///< Strength of the Magnus effect, from 0 up. It needs Physics::airDensity.
    bool hitsBalls = true;           ///< Two balls meet only if both have this.
};

/// One impact on a ball, in world space.
struct Impact {
    double time = 0;     ///< Scene time at the instant of touching, in seconds.
    glm::dvec3 point{};  ///< Where the two touched.
    glm::dvec3 normal{}; ///< Of length 1, from `point` to the ball's centre.
    double speed = 0;    ///< How fast the two were closing along `normal`, in scene units a second.
    Node other{};        ///< The ball, or the node with the Collider. An earlier handler may have removed it.
};

/// A checked handle to a node's Bounce. Once that is detached, reading or setting the ball throws StaleHandle.
template <>
class Attached<Bounce> {
public:
    /// The centre in world space, with more digits than Node::worldPosition.
    [[nodiscard]] glm::dvec3 position() const;
    /// In world space, in scene units a second.
    [[nodiscard]] glm::dvec3 velocity() const;
    /// Sets velocity(), and wakes the ball.
    void setVelocity(glm::dvec3 velocity) const;
    /// In world space, in radians a second.
    [[nodiscard]] glm::dvec3 spin() const;
    /// Sets spin(), and wakes the ball.
    void setSpin(glm::dvec3 spin) const;
    /// Bounce::restitution.
    [[nodiscard]] double restitution() const;
    /// Sets restitution().
    void setRestitution(double restitution) const;
    /// Bounce::friction.
    [[nodiscard]] double friction() const;
    /// Sets friction().
    void setFriction(double friction) const;
    /// Bounce::rollingResistance.
    [[nodiscard]] double rollingResistance() const;
    /// Sets rollingResistance().
    void setRollingResistance(double rollingResistance) const;
    /// Bounce::mass.
    [[nodiscard]] double mass() const;
    /// Sets mass().
    void setMass(double mass) const;
    /// Bounce::inertia.
    [[nodiscard]] double inertia() const;
    /// Sets inertia().
    void setInertia(double inertia) const;
    /// Bounce::drag.
    [[nodiscard]] double drag() const;
    /// Sets drag().
    void setDrag(double drag) const;
    /// Bounce::lift.
    [[nodiscard]] double lift() const;
    /// Sets lift().
    void setLift(double lift) const;
    /// Bounce::hitsBalls.
    [[nodiscard]] bool hitsBalls() const;
    /// Sets hitsBalls().
    void setHitsBalls(bool hitsBalls) const;

    /// Adds a force, not an acceleration, to gravity and air. It replaces any earlier one; an empty function removes
    /// it.
    ///
    /// `force` is given a position and a velocity in world space, and a scene time in seconds. It is called many times
    /// a tick, and ahead of time, so it must depend only on its arguments. To change a force, set it again.
    /// If it throws or gives a value that is not finite, it is removed, and Scene::advance throws InvalidArgument.
    void setForce(std::function<glm::dvec3(glm::dvec3 position, glm::dvec3 velocity, double time)> force) const;

    /// Stops the ball and keeps it wherever its node is put, to drag it or tee it up. Its handlers, links and force
    /// stay. Other balls meet it as a Collider, and its links pull as if it were an anchor.
    void hold() const;
    /// Lets a held ball go, with the velocity and spin that were set while it was held, or else with none.
    void release() const;
    /// Whether it is between hold() and release().
    [[nodiscard]] bool held() const;

    /// Whether it has stopped, and will stay so until something disturbs it. A ball at rest costs nothing.
    [[nodiscard]] bool atRest() const;
    /// Calls `handler` for each impact, in order of time, once the tick's physics is done. The handler may add or
    /// remove anything.
    void onImpact(std::function<void(const Impact&)> handler) const;
    /// The same, for a handler that needs no details.
    template <std::invocable Handler>
    requires(!std::invocable<Handler, const Impact&>) void onImpact(Handler handler) const {
        onImpact([handler = std::move(handler)](const Impact&) mutable { handler(); });
    }

    /// False once it is detached or its node is removed.
    [[nodiscard]] bool alive() const;
    /// The node that it was attached to.
    [[nodiscard]] Node node() const { return owner; }
    /// Leaves the node where it is, as a plain sphere. Harmless a second time.
    void detach() const;

private:
    friend struct detail::Attacher<Bounce>;
    Node owner;
    std::uint64_t serial = 0;
};

namespace detail {

template <>
struct Attacher<Bounce> {
    static Attached<Bounce> attach(Node node, const Bounce& bounce);
    static std::optional<Attached<Bounce>> find(Node node);
};

} // namespace detail
} // namespace deuce
