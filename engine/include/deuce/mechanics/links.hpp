#pragma once

#include <deuce/behaviours/attached.hpp>

#include <optional>

namespace deuce {

/// Joins a ball's centre to another node's origin by a spring, which is drawn as a coil.
///
/// It pulls with stiffness × (distance − length) + damping × (rate of change of the distance).
/// If `to` has a Bounce, both balls feel it. Any other node is an anchor, whose motion pulls the ball along.
/// A link has no mass and collides with nothing. A ball may have many, and removing either end removes the link.
struct Spring {
    Node to{};                      ///< The other end: another node of the same scene.
    double stiffness = 1;           ///< Force for each scene unit of stretch, from 0 up.
    std::optional<double> length{}; ///< At rest, in scene units, from 0 up. The present distance if empty.
    double damping = 0;             ///< Force for each scene unit a second of stretching, from 0 up.
    bool visible = true;            ///< Whether it draws itself.
};

/// Keeps a ball at one distance from another node. It is a link, as a Spring is, and is drawn as a thin rod.
struct Rod {
    Node to{};                      ///< The other end: another node of the same scene.
    std::optional<double> length{}; ///< Above 0; the present distance if empty. The next tick moves the ball to fit.
    bool visible = true;            ///< Whether it draws itself.
};

/// Keeps a ball within a distance of another node. It is a link, as a Spring is, and is drawn as a string.
/// It goes slack where a Rod would push. When it jerks taut, the speed along it is lost.
struct Rope {
    Node to{};                      ///< The other end: another node of the same scene.
    std::optional<double> length{}; ///< Above 0; the present distance if empty. The next tick pulls the ball in to fit.
    bool visible = true;            ///< Whether it draws itself.
};

namespace detail {

struct LinkAccess;

/// What the handles of a Spring, a Rod and a Rope share. Once the link is gone, using a field throws StaleHandle.
class LinkHandle {
public:
    /// In scene units.
    [[nodiscard]] double length() const;
    /// Sets length(). Throws InvalidArgument if the other rods and ropes do not allow it.
    void setLength(double length) const;
    /// The other end.
    [[nodiscard]] Node to() const;

    /// False once it is detached or either end is removed.
    [[nodiscard]] bool alive() const;
    /// The node that it was attached to.
    [[nodiscard]] Node node() const { return owner; }
    /// Cuts the link. Harmless a second time.
    void detach() const;

private:
    friend struct LinkAccess;
    Node owner;
    std::uint64_t serial = 0;
};

} // namespace detail

/// A checked handle to a Spring.
template <>
class Attached<Spring> : public detail::LinkHandle {
public:
    /// Spring::stiffness.
    [[nodiscard]] double stiffness() const;
    /// Sets stiffness().
    void setStiffness(double stiffness) const;
    /// Spring::damping.
    [[nodiscard]] double damping() const;
    /// Sets damping().
    void setDamping(double damping) const;
};

/// A checked handle to a Rod.
template <>
class Attached<Rod> : public detail::LinkHandle {};

/// A checked handle to a Rope.
template <>
class Attached<Rope> : public detail::LinkHandle {};

namespace detail {

template <>
struct Attacher<Spring> {
    static Attached<Spring> attach(Node node, const Spring& spring);
    static std::optional<Attached<Spring>> find(Node node);
};

template <>
struct Attacher<Rod> {
    static Attached<Rod> attach(Node node, const Rod& rod);
    static std::optional<Attached<Rod>> find(Node node);
};

template <>
struct Attacher<Rope> {
    static Attached<Rope> attach(Node node, const Rope& rope);
    static std::optional<Attached<Rope>> find(Node node);
};

} // namespace detail
} // namespace deuce
