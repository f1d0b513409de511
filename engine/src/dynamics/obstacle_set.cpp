#include "dynamics/obstacle_set.hpp"

#include <utility>

namespace deuce::detail::physics {
namespace {

/// Refits spoil a tree slowly. This many for each leaf make the cost of the next build negligible.
constexpr std::size_t updatesPerBuild = 64;

} // namespace

Id ObstacleSet::add() {
    const Id id = obstacles.take();
    boxes.resize(obstacles.size());
    return id;
}

void ObstacleSet::remove(Id id) {
    set(id, {});
    obstacles.release(id);
}

void ObstacleSet::set(Id id, const Obstacle& obstacle) {
    Obstacle& known = obstacles[id];
    const double speedChange =
        distance(known.velocity, obstacle.velocity) +
        distance(known.spin, obstacle.spin) * (obstacle.surface ? obstacle.surface->turningRadius : 0);
    known = obstacle;
    known.speedChange = obstacle.moves() ? speedChange : 0;
    changed.push_back(id);
}

const std::vector<Aabb>& ObstacleSet::applyChanges(double now, double dt) {
    changedBoxes.clear();
    if (changed.empty()) return changedBoxes;
    const std::size_t recentBefore = recent.size();
    for (const Id id : changed) {
        Obstacle& obstacle = obstacles[id];
        obstacle.since = now;
        const Aabb box = obstacle.surface ? obstacle.bounds(dt) : Aabb{};
        changedBoxes.push_back(box.joined(std::exchange(boxes[id], box)));
        if (!tree.refit(id, box) && !recentTree.refit(id, box) && !box.empty()) recent.push_back(id);
    }
    std::size_t updates = changed.size();
    changed.clear();

    const bool grew = recent.size() > recentBefore;
    if (recent.size() > boxes.size() / 32 || updatesSinceBuild > updatesPerBuild * boxes.size()) {
        tree.build(boxes);
        recent.clear();
        recentTree.build(boxes, recent);
        leafUpdates += boxes.size();
        updatesSinceBuild = 0;
    } else if (grew) {
        std::sort(recent.begin(), recent.end());
        recent.erase(std::unique(recent.begin(), recent.end()), recent.end());
        recentTree.build(boxes, recent);
        updates += recent.size();
    }
    updatesSinceBuild += updates;
    leafUpdates += updates;
    return changedBoxes;
}

} // namespace deuce::detail::physics
