#pragma once

#include <deuce/behaviours/attached.hpp>

namespace deuce {

/// Makes a Sphere a ball that flies, bounces, slides, rolls and rests, in the same way at any tick rate.
///
/// Vectors are in world space. Node::setPosition puts the ball somewhere at once, keeps its velocity and wakes it.
/// A pair's restitution and friction are the products of its two. A second Bounce on a node replaces the first.
struct Bounce {
    glm::dvec3 velocity{};           ///< At the start, in scene units a second.
    glm::dvec3 spin{};               ///< At the start, in radians a second: a point at offset d moves at spin × d.
    double restitution = 0.7;        ///< Share of an impact's speed that is kept, from 0 (dead) to 1 (lossless).
    double friction = 0.5;           ///< Coulomb's coefficient, from 0 up.
    double rollingResistance = 0.02; ///< The steepest slope on which it stays put, as rise over run, from 0 up.
    double mass = 1;                 ///< Above 0. It matters only against air and other balls.
    double inertia = 0.4;            ///< Moment of inertia over mass × radius², above 0 and up to 1: 0.4 if solid.
    double drag = 0.5;               ///< Drag coefficient, from 0 up. It needs Physics::airDensity.
    double lift = 1;                 ///< Strength of the Magnus effect, from 0 up. It needs Physics::airDensity.
    bool hitsBalls = true;           ///< Two balls meet only if both have this.
};

/// One blow to a ball, in world space.
struct Impact {
    double time = 0;     ///< Scene time at the instant of touching, in seconds.
    glm::dvec3 point{};  ///< Where the two touched.
    glm::dvec3 normal{}; ///< Of length 1, from `point` to the ball's centre.
    double speed = 0;    ///< How fast the two were closing along `normal`, in scene units a second.
    Node other{};        ///< The collider or ball that was hit. An earlier handler may have removed it.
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
    /// Whether it has stopped for good, until something disturbs it. A ball at rest costs nothing.
    [[nodiscard]] bool atRest() const;
    /// Calls `handler` for each impact, in order of time, once the tick's physics is done. It may add or remove
    /// anything.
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
