#pragma once

#include "base/slots.hpp"
#include "dynamics/aabb_tree.hpp"
#include "dynamics/obstacle.hpp"

namespace deuce::detail::physics {

/// Obstacles and their broad phase. Adding, moving or removing one costs about the logarithm of their number.
class ObstacleSet {
public:
    Id add();
    void remove(Id id);
    /// Its pose is for the start of the next tick. One that moves must be set again before each tick.
    void set(Id id, const Obstacle& obstacle);
    /// Starts a tick. Returns the boxes that hold each changed obstacle, both where it was and where it will be.
    const std::vector<Aabb>& applyChanges(double now, double dt);

    const Obstacle& operator[](Id id) const { return obstacles[id]; }
    /// Calls `visit(id)` for each obstacle that may enter `box` during this tick.
    template <class Visit>
    void forEachOverlapping(const Aabb& box, const Visit& visit) const {
        tree.forEachOverlapping(box, visit);
        recentTree.forEachOverlapping(box, visit);
    }

    /// How many leaves were ever built or refitted. Tests use it as a measure of work.
    std::uint64_t leafUpdates = 0;

private:
    Slots<Obstacle> obstacles;
    std::vector<Aabb> boxes;
    AabbTree tree;
    AabbTree recentTree; // Those added since `tree` was built.
    std::vector<Id> recent;
    std::vector<Id> changed;
    std::vector<Aabb> changedBoxes;
    std::size_t updatesSinceBuild = 0;
};

} // namespace deuce::detail::physics
