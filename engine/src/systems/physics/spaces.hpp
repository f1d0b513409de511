#pragma once

#include "dynamics/obstacle.hpp"
#include "scene/node_access.hpp"

#include <unordered_map>

namespace deuce::detail::physics {

/// Takes a node's own space to the world's. The scene graph's transforms are floats, which would cost exactness.
struct Space {
    glm::dmat3 linear{1};
    Vec origin{0};

    Space() = default;
    explicit Space(const Pose& pose);
    [[nodiscard]] Vec apply(const Vec& point) const { return linear * point + origin; }
    Space operator*(const Space& inner) const;
    bool operator==(const Space&) const = default;
};

Space spaceOf(const NodeRef& node);

/// The space of a node that has balls or colliders as children.
struct ParentSpace {
    Node node;
    Space now;
    Space before;          ///< Before the tick's motion.
    glm::dmat3 inverse{1}; ///< Of `now.linear`.
    bool plain = true;     ///< It is the world's own.
    bool changed = false;  ///< By the latest refresh.
    bool jumped = false;   ///< Changed, and not by motion alone.

    [[nodiscard]] glm::vec3 toLocal(const Vec& point) const { return plain ? point : inverse * (point - now.origin); }
};

/// Works out each parent's space once for all its children.
class ParentSpaces {
public:
    /// Of the node's parent.
    Id placeFor(const NodeRef& node);
    const ParentSpace& operator[](Id place) const { return spaces[place]; }
    /// Brings them all up to date. Returns whether any changed.
    bool refresh(const NodeStore& store);
    /// Has the next refresh look again, as a new tick forgets the last one's motion.
    void expireMotion() {
        if (anyMoves) epoch = 0;
    }

private:
    void measure(ParentSpace& space, const NodeStore& store);

    std::vector<ParentSpace> spaces;
    std::unordered_map<Index, Id> places;
    std::uint64_t epoch = 0;
    bool anyMoves = false;
};

/// The radius in world space of a Sphere whose space is `space`; the greatest, if it is stretched.
double radiusOf(const NodeRef& sphere, const Space& space);
/// The shape and pose of a Plane3D, Box, Sphere or Cylinder.
Obstacle obstacleOf(const NodeRef& shape, const Space& space);
/// Why the shape in that space is not quite what radiusOf or obstacleOf makes of it; null if it is.
const char* distortionOf(const NodeRef& shape, const Space& space);
/// Starts `obstacle` from the pose of `from`, and has it reach its own after `dt`.
void sweepFrom(Obstacle& obstacle, const Obstacle& from, double dt);

} // namespace deuce::detail::physics
