#include "dynamics/world.hpp"

namespace deuce::detail::physics {
namespace {

constexpr double longestClockRun = 2; // Seconds.
constexpr int refitsForEachBuild = 64;

Id takeSlot(std::vector<Id>& free, std::size_t count) {
    if (free.empty()) return static_cast<Id>(count);
    const Id slot = free.back();
    free.pop_back();
    return slot;
}

} // namespace

void World::setPhysics(const Physics& physics) {
    const Physics& known = around.physics;
    if (physics.gravity == known.gravity && physics.airDensity == known.airDensity && physics.wind == known.wind)
        return;
    around.physics = physics;
    for (Id ball = 0; ball < balls.modes.size(); ++ball) disturb(ball);
}

Id World::addBall(const Body& body, const State& state, bool hitsBalls) {
    const Id ball = takeSlot(freeBalls, balls.modes.size());
    if (ball == balls.modes.size()) {
        balls.arcs.emplace_back();
        balls.ends.push_back(never);
        balls.modes.push_back(Mode::Absent);
        balls.details.emplace_back();
    }
    Ball& details = balls.details[ball];
    details.body = body;
    details.hitsBalls = hitsBalls;
    details.reports = details.leftCrowd = false;
    balls.restart(ball, state, around.now);
    return ball;
}

void World::removeBall(Id ball) {
    disturb(ball);
    balls.grid.remove(ball);
    balls.setMode(ball, Mode::Absent);
    freeBalls.push_back(ball);
}

void World::setBody(Id ball, const Body& body) {
    disturb(ball);
    balls.details[ball].body = body;
}

void World::setState(Id ball, const State& state) {
    const bool staysInCrowd = balls.modes[ball] == Mode::Crowded && state.position == this->state(ball).position;
    disturb(ball);
    balls.details[ball].leftCrowd = false;
    if (staysInCrowd) {
        crowd.aim(ball, state, around.now);
    } else {
        balls.restart(ball, state, around.now);
    }
}

/// Makes a ball think again, as something that its plan or its sleep relied on has changed.
void World::disturb(Id ball) {
    const Mode mode = balls.modes[ball];
    if (mode == Mode::Dozing) crowd.wake(ball, around.now);
    if (mode == Mode::Moving || mode == Mode::Resting) balls.restart(ball, state(ball), around.now);
}

Id World::addObstacle() {
    const Id id = takeSlot(freeObstacles, around.obstacles.size());
    around.obstacles.resize(std::max<std::size_t>(around.obstacles.size(), id + 1));
    obstacleBoxes.resize(around.obstacles.size());
    return id;
}

void World::removeObstacle(Id id) {
    setObstacle(id, {});
    freeObstacles.push_back(id);
}

void World::setObstacle(Id id, const Obstacle& obstacle) {
    Obstacle& known = around.obstacles[id];
    if (known.solid != obstacle.solid) refitsLeft = 0;
    const double jolt =
        distance(known.velocity, obstacle.velocity) + distance(known.spin, obstacle.spin) * length(obstacle.half);
    known = obstacle;
    known.jolt = obstacle.moves() ? jolt : 0;
    changedObstacles.push_back(id);
}

/// Files the obstacles that changed, and disturbs the balls that are near where they were or will be.
void World::absorbObstacleChanges() {
    if (changedObstacles.empty()) return;
    changedBoxes.clear();
    for (const Id id : changedObstacles) {
        Obstacle& obstacle = around.obstacles[id];
        obstacle.since = around.now;
        const Aabb box = obstacle.solid ? obstacle.bounds(around.dt) : Aabb{};
        changedBoxes.push_back(box.joined(std::exchange(obstacleBoxes[id], box)));
    }
    changedObstacles.clear();
    if (refitsLeft-- > 0) {
        around.tree.refit(obstacleBoxes);
    } else {
        around.tree.build(obstacleBoxes);
        refitsLeft = refitsForEachBuild;
    }

    changes.build(changedBoxes);
    for (Id ball = 0; ball < balls.modes.size(); ++ball) {
        if (balls.modes[ball] != Mode::Moving && !atRest(ball)) continue;
        const Aabb path = balls.arcs[ball].bounds(around.now).grown(1.05 * body(ball).radius);
        changes.forEachOverlapping(path, [&](Id) { disturb(ball); });
    }
}

void World::tidyAwakeList() {
    if (!std::exchange(balls.someFellAsleep, false)) return;
    std::erase_if(balls.awake, [&](Id ball) {
        if (!atRest(ball) && balls.modes[ball] != Mode::Absent) return false;
        balls.details[ball].listedAwake = false;
        return true;
    });
}

/// Keeps the clock near zero, where a double tells instants apart best. Those at rest do not mind what it says.
void World::windBackClock() {
    const double back = std::exchange(around.now, 0);
    for (const Id ball : balls.awake) {
        balls.arcs[ball].start -= back;
        balls.ends[ball] = balls.arcs[ball].end -= back;
    }
    for (Event& event : laterEvents) event.time -= back;
}

void World::step(double dt) {
    ++ticks;
    reported.clear();
    tidyAwakeList();
    if (around.now > longestClockRun) windBackClock();
    around.dt = dt;
    absorbObstacleChanges();
    runEvents();
    crowd.step(reported);

    for (Hit& hit : reported) hit.time -= around.now;
    const auto sooner = [](const Hit& first, const Hit& second) { return first.time < second.time; };
    if (!std::is_sorted(reported.begin(), reported.end(), sooner))
        std::stable_sort(reported.begin(), reported.end(), sooner);
    around.now = around.tickEnd();
}

} // namespace deuce::detail::physics
