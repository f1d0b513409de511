#pragma once

#include <deuce/behaviours/attached.hpp>

namespace deuce {

/// Makes balls bounce off a Plane3D, Box, Sphere or plain Cylinder, in the shape that the node has in world space.
///
/// A plane is a two-sided rectangle with no thickness. A collider that a behaviour moves or turns sweeps through the
/// tick at that speed, and no ball ever pushes it back. A second Collider on a node replaces the first.
struct Collider {
    double restitution = 1; ///< Multiplies the ball's own, from 0 to 1.
    double friction = 1;    ///< Multiplies the ball's own, from 0 up.
};

/// A checked handle to a node's Collider. Once that is detached, reading or setting a field throws StaleHandle.
template <>
class Attached<Collider> {
public:
    /// Collider::restitution.
    [[nodiscard]] double restitution() const;
    /// Sets restitution().
    void setRestitution(double restitution) const;
    /// Collider::friction.
    [[nodiscard]] double friction() const;
    /// Sets friction().
    void setFriction(double friction) const;

    /// False once it is detached or its node is removed.
    [[nodiscard]] bool alive() const;
    /// The node that it was attached to.
    [[nodiscard]] Node node() const { return owner; }
    /// Lets balls pass through the node. Harmless a second time.
    void detach() const;

private:
    friend struct detail::Attacher<Collider>;
    Node owner;
    std::uint64_t serial = 0;
};

namespace detail {

template <>
struct Attacher<Collider> {
    static Attached<Collider> attach(Node node, const Collider& collider);
    static std::optional<Attached<Collider>> find(Node node);
};

} // namespace detail
} // namespace deuce
