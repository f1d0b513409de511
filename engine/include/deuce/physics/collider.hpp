#pragma once

#include <deuce/behaviours/attached.hpp>

namespace deuce {

/// Makes balls bounce off a solid shape, as it is in world space. On a Group, such as a loaded model, it covers every
/// solid shape below it, other than balls, triggers and shapes that have their own Collider.
///
/// A Lathe, Cone, Torus or Cylinder that is a full turn of 24 or more segments collides as the true surface of
/// revolution. An Extrusion, Hedra, GeodesicSphere or Mesh collides as its triangles. A plane, an open shape and a
/// Mesh are two-sided and have no thickness. A ball rolls over smooth-shaded bends without a bump.
///
/// A collider that a behaviour moves or turns sweeps through the tick at that speed, and no ball ever pushes it back.
/// A second Collider on a node replaces the first.
struct Collider {
    double restitution = 1; ///< Multiplies the ball's own, from 0 to 1.
    double friction = 1;    ///< Multiplies the ball's own, from 0 up.
    bool hollow = false;    ///< Whether a closed shape is only a shell, which keeps the balls inside it in.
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
    /// Collider::hollow.
    [[nodiscard]] bool hollow() const;
    /// Sets hollow().
    void setHollow(bool hollow) const;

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
