#include "dynamics/world.hpp"

namespace deuce::detail::physics {
namespace {

/// In seconds. Below this, a double tells instants apart to better than 1e-15 of a second.
constexpr double maxClockTime = 2;
/// Bounds the work of a tick for very small balls. They then overlap more.
constexpr double maxStepsPerTick = 32;
/// Enough for Newton's method to move a chain a long way, with a few nudges.
constexpr int trialFitRounds = 120;

} // namespace

void World::setMedium(const Medium& medium) {
    if (medium == environment.medium) return;
    environment.medium = medium;
    for (Id ball = 0; ball < balls.modes.size(); ++ball) invalidate(ball);
}

void World::countRadius(Id ball, double sign) {
    if (!hitsBalls(ball)) return;
    collidingCount += sign;
    invRadiusSum = collidingCount > 0 ? invRadiusSum + sign / body(ball).radius : 0;
}

Id World::addBall(const Body& body, const State& state, bool hitsBalls) {
    if (freeBalls.empty()) {
        freeBalls.push_back(static_cast<Id>(balls.modes.size()));
        balls.arcs.emplace_back();
        balls.ends.push_back(never);
        balls.radii.emplace_back();
        balls.modes.push_back(Mode::Unused);
        balls.details.emplace_back();
    }
    const Id ball = freeBalls.back();
    freeBalls.pop_back();
    Ball& details = balls.details[ball];
    details.body = body;
    balls.radii[ball] = body.radius;
    details.hitsBalls = hitsBalls;
    details.reports = details.leftPile = false;
    details.group = noId;
    balls.restart(ball, state, environment.now);
    countRadius(ball, 1);
    groups.ballChanged(ball);
    return ball;
}

Id World::addAnchor(const Vec& position) {
    const Id anchor = addBall({.mass = 0}, {position}, false);
    ++anchorCount;
    hold(anchor);
    return anchor;
}

void World::removeBall(Id ball) {
    invalidate(ball);
    balls.grid.remove(ball);
    balls.setMode(ball, Mode::Unused);
    countRadius(ball, -1);
    if (body(ball).mass == 0) --anchorCount;
    triggers.removeBall(ball);
    freeBalls.push_back(ball);
    groups.ballChanged(ball);
    groups.setForce(ball, {});
}

void World::setBody(Id ball, const Body& body) {
    invalidate(ball);
    countRadius(ball, -1);
    balls.details[ball].body = body;
    balls.radii[ball] = body.radius;
    countRadius(ball, 1);
    if (isHeld(ball)) heldMoves.push_back({ball, false});
}

void World::setHitsBalls(Id ball, bool hitsBalls) {
    restartInPlace(ball);
    balls.grid.remove(ball);
    countRadius(ball, -1);
    balls.details[ball].hitsBalls = hitsBalls;
    countRadius(ball, 1);
}

void World::setState(Id ball, const State& state) {
    const Mode mode = balls.modes[ball];
    const bool inPlace = state.position == this->state(ball).position;
    invalidate(ball);
    balls.details[ball].leftPile = false;
    if (inPlace && mode == Mode::Piled) {
        pile.aim(ball, state, environment.now);
    } else if (inPlace && balls.modes[ball] == Mode::Unplanned) {
        balls.arcs[ball].setParabola(state, {}, environment.now, environment.now);
    } else {
        balls.restart(ball, state, environment.now);
    }
    if (mode == Mode::Held) groups.ballChanged(ball);
}

void World::hold(Id ball) {
    invalidate(ball);
    balls.grid.remove(ball);
    balls.arcs[ball].setParabola({state(ball).position}, {}, environment.now, never);
    balls.setMode(ball, Mode::Held);
    groups.ballChanged(ball);
}

void World::moveHeld(Id ball, const Vec& from, const Vec& velocity) {
    const State known = state(ball);
    if (known.position == from && known.velocity == Vec(0) && velocity == Vec(0)) return;
    heldMoves.push_back({ball, distance(known.position, from) > 1e-9 * (length(from) + length(known.velocity))});
    balls.arcs[ball].setParabola({from, velocity}, {}, environment.now, never);
}

Force World::setForce(Id ball, Force force) {
    invalidate(ball);
    return groups.setForce(ball, std::move(force));
}

bool World::canAdd(const Link& link) {
    const auto constraint = link.constraint(0, 0);
    const double stretch = distance(state(link.first).position, state(link.second).position) - link.length;
    if (!constraint || (constraint->pullsOnly ? stretch : std::abs(stretch)) <= 1e-9 * link.length) return true;
    if (isHeld(link.first) && isHeld(link.second)) return true;
    links.clear();
    links.add(groups.groupWith(link), environment.now);
    return links.fitPositions(trialFitRounds);
}

/// Has a ball planned again, as something that its plan or its sleep relied on has changed.
void World::invalidate(Id ball) {
    const Mode mode = balls.modes[ball];
    if (mode == Mode::Sleeping) pile.admit(ball, environment.now);
    if (mode != Mode::Moving && mode != Mode::Resting) return;
    // It keeps the surfaces that it lies on.
    PlanState& plan = balls.details[ball].plan;
    PlanState kept{.next = {}, .supported = plan.supported, .supports = std::move(plan.supports)};
    balls.restart(ball, state(ball), environment.now);
    plan = std::move(kept);
}

/// The same, and takes it out of the pile too.
void World::restartInPlace(Id ball) {
    invalidate(ball);
    if (balls.modes[ball] == Mode::Piled) balls.restart(ball, state(ball), environment.now);
}

void World::applyGroupChanges() {
    for (const Id ball : groups.rebuild()) restartInPlace(ball);
    if (heldMoves.empty()) return;
    const auto order = [](const HeldMove& first, const HeldMove& second) {
        return std::pair(first.ball, !first.jumped) < std::pair(second.ball, !second.jumped);
    };
    std::sort(heldMoves.begin(), heldMoves.end(), order);
    for (const HeldMove& move : heldMoves) {
        if (isHeld(move.ball)) balls.arcs[move.ball].start = environment.now;
    }
    for (const Group& group : groups.all) {
        for (const Id held : group.heldBalls()) {
            const auto move = std::lower_bound(heldMoves.begin(), heldMoves.end(), HeldMove{held, true}, order);
            if (move == heldMoves.end() || move->ball != held) continue;
            invalidate(group.balls.front());
            if (move->jumped) restartInPlace(group.balls.front());
        }
    }
}

/// Has the balls planned again that are near where a changed obstacle was or will be.
void World::applyObstacleChanges() {
    const std::vector<Aabb>& boxes = environment.obstacles.applyChanges(environment.now, environment.tickLength);
    if (boxes.empty()) return;
    changes.build(boxes);
    for (Id ball = 0; ball < balls.modes.size(); ++ball) {
        if (balls.modes[ball] != Mode::Moving && !atRest(ball)) continue;
        const Aabb path = balls.arcs[ball].bounds(environment.now).grown(1.05 * body(ball).radius);
        changes.forEachOverlapping(path, [&](Id) { invalidate(ball); });
    }
}

void World::pruneAwakeList() {
    if (!std::exchange(balls.someFellAsleep, false)) return;
    std::erase_if(balls.awake, [&](Id ball) {
        if (!atRest(ball) && balls.modes[ball] != Mode::Unused && !isHeld(ball)) return false;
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

/// Follows every ball to the end of the step. Unless `everyBall` is set, it leaves out those that did not move.
void World::finishTriggers(bool everyBall) {
    if (triggers.empty()) return;
    const double end = environment.stepEnd;
    Arc path;
    pile.forEachMove([&](Id ball, const Vec& from, const Vec& to, double since) {
        path.setParabola({from, end > since ? (to - from) / (end - since) : Vec(0)}, {}, since, end);
        triggers.sweep(ball, path, body(ball).radius, since, end, allowedOverlap * body(ball).radius, reported);
    });
    for (const Id ball : balls.awake) sweepBall(ball, end);
    for (const HeldMove& move : heldMoves) sweepBall(move.ball, end);
    for (Id ball = 0; everyBall && ball < balls.modes.size(); ++ball) sweepBall(ball, end);
}

void World::step(double sceneTime, double dt) {
    ++ticks;
    reported.clear();
    strainedBalls.clear();
    pruneAwakeList();
    if (environment.now > maxClockTime) rebaseClock();
    const double start = environment.now;
    environment.sceneTime = sceneTime - start;
    environment.tickLength = dt;
    environment.tickEnd = environment.stepEnd = start + dt;
    applyGroupChanges();
    applyObstacleChanges();
    const bool triggersChanged = !triggers.shapes.applyChanges(start, dt).empty();

    // The harmonic mean, which one huge ball among small ones does not sway.
    const double radius = collidingCount > 1 && invRadiusSum > 0 ? collidingCount / invRadiusSum : never;
    const double steps =
        balls.awake.empty() ? 1 : std::clamp(std::ceil(dt / pile.maxStep(radius)), 1.0, maxStepsPerTick);
    environment.dt = dt / steps;
    for (int done = 1; done <= steps; ++done) {
        environment.stepEnd = done == steps ? environment.tickEnd : start + done * environment.dt;
        triggers.beginStep();
        runEvents();
        pile.step(radius, reported);
        finishTriggers(triggersChanged);
        environment.now = environment.stepEnd;
    }
    heldMoves.clear();

    for (Hit& hit : reported) hit.time -= start;
    const auto sooner = [](const Hit& first, const Hit& second) { return first.time < second.time; };
    if (!std::is_sorted(reported.begin(), reported.end(), sooner))
        std::stable_sort(reported.begin(), reported.end(), sooner);
}

} // namespace deuce::detail::physics
