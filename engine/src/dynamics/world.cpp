#include "dynamics/world.hpp"

namespace deuce::detail::physics {
namespace {

constexpr double maxClockTime = 2; // Seconds.
constexpr int refitsForEachBuild = 64;

Id takeSlot(std::vector<Id>& free, std::size_t count) {
    if (free.empty()) return static_cast<Id>(count);
    const Id slot = free.back();
    free.pop_back();
    return slot;
}

} // namespace

void World::setMedium(const Medium& medium) {
    if (medium == environment.medium) return;
    environment.medium = medium;
    for (Id ball = 0; ball < balls.modes.size(); ++ball) invalidate(ball);
}

Id World::addBall(const Body& body, const State& state, bool hitsBalls) {
    const Id ball = takeSlot(freeBalls, balls.modes.size());
    if (ball == balls.modes.size()) {
        balls.arcs.emplace_back();
        balls.ends.push_back(never);
        balls.modes.push_back(Mode::Unused);
        balls.details.emplace_back();
    }
    Ball& details = balls.details[ball];
    details.body = body;
    details.hitsBalls = hitsBalls;
    details.reports = details.leftPile = false;
    balls.restart(ball, state, environment.now);
    return ball;
}

void World::removeBall(Id ball) {
    invalidate(ball);
    balls.grid.remove(ball);
    balls.setMode(ball, Mode::Unused);
    freeBalls.push_back(ball);
}

void World::setBody(Id ball, const Body& body) {
    invalidate(ball);
    balls.details[ball].body = body;
}

void World::setState(Id ball, const State& state) {
    const bool staysInPile = balls.modes[ball] == Mode::Piled && state.position == this->state(ball).position;
    invalidate(ball);
    balls.details[ball].leftPile = false;
    if (staysInPile) {
        pile.aim(ball, state, environment.now);
    } else {
        balls.restart(ball, state, environment.now);
    }
}

/// Makes a ball think again, as something that its plan or its sleep relied on has changed.
void World::invalidate(Id ball) {
    const Mode mode = balls.modes[ball];
    if (mode == Mode::Sleeping) pile.wake(ball, environment.now);
    if (mode == Mode::Moving || mode == Mode::Resting) balls.restart(ball, state(ball), environment.now);
}

Id World::addObstacle() {
    const Id id = takeSlot(freeObstacles, environment.obstacles.size());
    environment.obstacles.resize(std::max<std::size_t>(environment.obstacles.size(), id + 1));
    obstacleBoxes.resize(environment.obstacles.size());
    return id;
}

void World::removeObstacle(Id id) {
    setObstacle(id, {});
    freeObstacles.push_back(id);
}

void World::setObstacle(Id id, const Obstacle& obstacle) {
    Obstacle& known = environment.obstacles[id];
    if (known.solid != obstacle.solid) refitsLeft = 0;
    const double speedChange =
        distance(known.velocity, obstacle.velocity) + distance(known.spin, obstacle.spin) * length(obstacle.half);
    known = obstacle;
    known.speedChange = obstacle.moves() ? speedChange : 0;
    changedObstacles.push_back(id);
}

/// Files the obstacles that changed, and disturbs the balls that are near where they were or will be.
void World::applyObstacleChanges() {
    if (changedObstacles.empty()) return;
    changedBoxes.clear();
    for (const Id id : changedObstacles) {
        Obstacle& obstacle = environment.obstacles[id];
        obstacle.since = environment.now;
        const Aabb box = obstacle.solid ? obstacle.bounds(environment.dt) : Aabb{};
        changedBoxes.push_back(box.joined(std::exchange(obstacleBoxes[id], box)));
    }
    changedObstacles.clear();
    if (refitsLeft-- > 0) {
        environment.tree.refit(obstacleBoxes);
    } else {
        environment.tree.build(obstacleBoxes);
        refitsLeft = refitsForEachBuild;
    }

    changes.build(changedBoxes);
    for (Id ball = 0; ball < balls.modes.size(); ++ball) {
        if (balls.modes[ball] != Mode::Moving && !atRest(ball)) continue;
        const Aabb path = balls.arcs[ball].bounds(environment.now).grown(1.05 * body(ball).radius);
        changes.forEachOverlapping(path, [&](Id) { invalidate(ball); });
    }
}

void World::pruneAwakeList() {
    if (!std::exchange(balls.someFellAsleep, false)) return;
    std::erase_if(balls.awake, [&](Id ball) {
        if (!atRest(ball) && balls.modes[ball] != Mode::Unused) return false;
        balls.details[ball].listedAwake = false;
        return true;
    });
}

/// Keeps the clock near zero, where a double tells instants apart best. Those at rest do not mind what it says.
void World::rebaseClock() {
    const double back = std::exchange(environment.now, 0);
    for (const Id ball : balls.awake) {
        balls.arcs[ball].start -= back;
        balls.ends[ball] = balls.arcs[ball].end -= back;
    }
    for (Event& event : laterEvents) event.time -= back;
}

void World::step(double dt) {
    ++ticks;
    reported.clear();
    pruneAwakeList();
    if (environment.now > maxClockTime) rebaseClock();
    environment.dt = dt;
    applyObstacleChanges();
    runEvents();
    pile.step(reported);

    for (Hit& hit : reported) hit.time -= environment.now;
    const auto sooner = [](const Hit& first, const Hit& second) { return first.time < second.time; };
    if (!std::is_sorted(reported.begin(), reported.end(), sooner))
        std::stable_sort(reported.begin(), reported.end(), sooner);
    environment.now = environment.tickEnd();
}

} // namespace deuce::detail::physics
