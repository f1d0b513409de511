#pragma once

#include "dynamics/obstacle.hpp"
#include "resources/geometry.hpp"
#include "systems/physics/transform_cache.hpp"

namespace deuce::detail::physics {

/// All that determines the Surface of a shape.
struct SurfaceKey {
    enum class Kind : std::uint8_t { None, Box, Cylinder, Round, Revolved, Triangles };

    Kind kind = Kind::None;
    SharedGeometry geometry{};
    glm::dmat3 stretch{0}; ///< From the geometry's space to the obstacle's own.
    bool solid = false;    ///< It has an inside that balls are kept out of.
    bool smooth = false;   ///< The gentle bends of its profile are shaded smooth.

    /// Whether they differ only by rounding.
    [[nodiscard]] bool matches(const SurfaceKey& other) const;
};

/// A shape in world space, as a surface and a rigid pose.
struct PlacedShape {
    SurfaceKey key;
    Frame frame;
};

/// Whether it is a kind of shape that a Collider or a Trigger can take.
bool isSolidShape(const NodeRef& node);
/// Whether any of a shape's triangles has an area.
bool hasArea(const NodeRef& shape);
/// With `approximate`, a shape that distortionOf() objects to becomes the nearest proper one. Otherwise it becomes its
/// triangles.
PlacedShape placeShape(const NodeRef& shape, const Transform& transform, bool hollow, bool approximate);
/// Why a Plane3D, Box, Sphere or plain Cylinder is no longer that shape under `transform`; null if it is, and for
/// any other kind.
const char* distortionOf(const NodeRef& shape, const Transform& transform);
/// The radius in world space of a Sphere under `transform`; the greatest, if it is stretched.
double radiusOf(const NodeRef& sphere, const Transform& transform);

} // namespace deuce::detail::physics
