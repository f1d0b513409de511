#include "dynamics/impulse.hpp"
#include "dynamics/time_of_impact.hpp"
#include "dynamics/world.hpp"

#include <functional>

namespace deuce::detail::physics {
namespace {

/// What one ball may cost in a tick: a few milliseconds. Past these, the pile solver finishes the tick for it.
constexpr std::uint32_t maxEvents = 4096;
/// A ball that needs this many very short arcs in a row while it hardly moves is rattling in a hollow, and the pile
/// solver puts it to sleep. One that only turns round or stops bouncing needs a few dozen.
constexpr std::uint16_t maxCreepingArcs = 400;
/// In units of sqrt(radius / gravity): how short those arcs are.
constexpr double maxCreepingArc = 0.02;
/// Enough for an impact to run along a row of dozens of touching balls and back. Beyond it, they have collapsed.
constexpr std::uint32_t maxBallHits = 128;
/// A ball may bounce off a pile this often in a tick. More means that it is inside the pile.
constexpr std::uint32_t maxPileHits = 3;

/// In balls: enough for a rack or a long row to give way as one, while a vast pile sleeps on.
constexpr std::size_t maxWakeSpread = 128;

/// A loose ball under a pile would creep and twist for ever on what the solver left it, if nothing slowed it.
Body withPileFriction(Body body) {
    body.rollingResistance = std::max(body.rollingResistance, minRollingResistance);
    body.friction = std::max(body.friction, minRollingResistance);
    return body;
}

} // namespace

void World::schedule(const Event& event) {
    if (event.time >= environment.stepEnd) return laterEvents.push_back(event);
    events.push_back(event);
    std::push_heap(events.begin(), events.end(), std::greater());
}

Ball& World::withTickCounts(Id ball) {
    Ball& details = balls.details[ball];
    if (std::exchange(details.countedTick, ticks) != ticks) details.events = details.ballHits = 0;
    return details;
}

/// Whether either ball has changed its arc since the event was predicted.
bool World::isStale(const Event& event) const {
    return balls.details[event.first].version != event.firstVersion ||
           (event.second != noId && balls.details[event.second].version != event.secondVersion);
}

void World::scheduleDueEvents() {
    // A slow ball that is steered on every tick would otherwise pile up events that are far off.
    if (laterEvents.size() > 2 * laterEventsKept) {
        std::erase_if(laterEvents, [&](const Event& event) { return isStale(event); });
        laterEventsKept = laterEvents.size();
    }
    std::erase_if(laterEvents, [&](const Event& event) {
        const bool isDue = event.time < environment.stepEnd;
        if (isDue) schedule(event);
        return isDue;
    });
}

void World::runEvents() {
    scheduleDueEvents();
    renewArcs();
    while (!events.empty()) {
        std::pop_heap(events.begin(), events.end(), std::greater());
        const Event event = events.back();
        events.pop_back();
        if (!events.empty()) {
            balls.prefetch(events.front().first);
            if (events.front().second != noId) balls.prefetch(events.front().second);
        }
        if (isStale(event)) continue;
        if (event.second == noId) {
            endArc(event.first);
        } else {
            resolvePair(event);
        }
    }
}

/// Gives every ball an arc for the start of the step, and puts the ends that fall within it on the heap.
void World::renewArcs() {
    const double now = environment.now;
    const double stepEnd = environment.stepEnd;
    for (const Id ball : pile.beginStep()) predictCollisions(ball, now);

    due.clear();
    for (const Id ball : balls.awake) {
        if (balls.ends[ball] < stepEnd && balls.modes[ball] == Mode::Moving) due.push_back(ball);
    }
    for (std::size_t place = 0; place < due.size(); ++place) {
        if (place + 2 < due.size()) balls.prefetch(due[place + 2]);
        const Id ball = due[place];
        const Arc& arc = balls.arcs[ball];
        const Ball& details = balls.details[ball];
        if (details.group != noId) {
            if (groups.all[details.group].balls.front() != ball) continue;
            schedule({arc.end, ball, noId, details.version, 0, Event::Kind::EndOfArc});
        } else if (details.plan.inFlight && arc.isParabola()) {
            // Nothing happens at its end, so it need not wait for its turn.
            if (planArc(ball, arc.state(now), now)) renewed.push_back(ball);
        } else if (!details.hitsBalls) {
            endArc(ball); // Nor need one that no other can touch.
        } else {
            schedule({arc.end, ball, noId, details.version, 0, Event::Kind::EndOfArc});
        }
    }
    predictRenewed();
    // NOLINTNEXTLINE(modernize-loop-convert): planning a group may add to the list.
    for (std::size_t place = 0; place < balls.unplanned.size(); ++place) {
        const Id ball = balls.unplanned[place];
        if (balls.modes[ball] == Mode::Unplanned) planBall(ball, state(ball), now);
    }
    balls.unplanned.clear();
}

/// Plans a ball's next arc, and predicts what it meets on the way.
void World::planBall(Id ball, const State& state, double time) {
    if (const Id group = balls.details[ball].group; group != noId) return planGroup(group, time);
    if (planArc(ball, state, time)) predictCollisions(ball, time);
}

/// For a ball in no group. Returns whether the arc may meet other balls, and those meetings are yet to be predicted.
bool World::planArc(Id ball, const State& state, double time) {
    Ball& details = withTickCounts(ball);
    Arc& arc = balls.arcs[ball];
    ++arcCount;
    const bool rattles = details.plan.creepingArcs > maxCreepingArcs;
    if (rattles || ++details.events > maxEvents * std::clamp(environment.tickLength * 30, 1.0, 64.0)) {
        arc.setParabola(state, {}, time, time);
        joinPile(ball, time);
        if (rattles) pile.detain(ball);
        return false;
    }
    const double range = details.hitsBalls ? rangeAmongBalls : rangeAlone;
    const bool rests = details.leftPile && creeps(details.body, length(state.velocity), environment.medium)
                           ? planner.plan(arc, details.plan, withPileFriction(details.body), state, time, range)
                           : planner.plan(arc, details.plan, details.body, state, time, range);
    if (rests) details.leftPile = false;
    const bool brief = !details.plan.inFlight && squared(arc.end - time) * length(environment.medium.gravity) <
                                                     squared(maxCreepingArc) * details.body.radius;
    const bool rattling = brief && creeps(details.body, length(state.velocity), environment.medium);
    details.plan.creepingArcs = rattling ? details.plan.creepingArcs + 1 : 0;
    balls.ends[ball] = arc.end;
    balls.setMode(ball, rests ? Mode::Resting : Mode::Moving);
    if (arc.end < environment.stepEnd) schedule({arc.end, ball, noId, details.version, 0, Event::Kind::EndOfArc});
    return details.hitsBalls;
}

void World::sweepBall(Id ball, double time) {
    const Mode mode = balls.modes[ball];
    if (mode == Mode::Unused || mode == Mode::Unplanned || mode == Mode::Piled || body(ball).mass == 0) return;
    const Arc& arc = balls.arcs[ball];
    const double from = mode == Mode::Moving ? std::max(arc.start, environment.now) : environment.now;
    triggers.sweep(ball, arc, body(ball).radius, from, time,
                   mode == Mode::Sleeping ? allowedOverlap * body(ball).radius : 0, reported);
}

/// Shows the triggers the arcs of a ball and its group up to `time`, before those are replaced.
void World::sweepTriggers(Id ball, double time) {
    if (triggers.empty()) return;
    if (balls.details[ball].group == noId) return sweepBall(ball, time);
    for (const Id mate : groups.all[balls.details[ball].group].freeBalls()) sweepBall(mate, time);
}

void World::endArc(Id ball) {
    Ball& details = balls.details[ball];
    const Arc& arc = balls.arcs[ball];
    sweepTriggers(ball, arc.end);
    if (details.group != noId) return endGroupArc(details.group);
    State state = arc.state(arc.end);
    if (const Id obstacle = details.plan.next.obstacle; obstacle != noId) {
        const Vec force = freeForce(details.body, environment.medium, state);
        const ObstacleImpact impact = planner.meetObstacle(arc, details.plan, details.body, force);
        rebound(details.body, state, impact.surfaceVelocity, impact.contact);
        if (details.reports && impact.speed > 0) {
            reported.push_back(
                {ball, obstacle, Hit::Kind::Obstacle, arc.end, impact.point, impact.contact.normal, impact.speed});
        }
    }
    planBall(ball, state, arc.end);
}

void World::joinPile(Id ball, double time, std::size_t spread) {
    if (balls.modes[ball] == Mode::Piled) return;
    for (const Id admitted : pile.admit(ball, time, spread)) predictCollisions(admitted, time);
}

/// Whether two balls that close at `speed` are better left to the pile solver than bounced off each other.
bool World::belongsInPile(const Event& event, const Vec& normal, double speed) const {
    const Ball& first = balls.details[event.first];
    const Ball& second = balls.details[event.second];
    if (inPile(balls.modes[event.first]) || inPile(balls.modes[event.second])) {
        const double rebound = speed * first.body.restitution * second.body.restitution;
        return std::max(first.ballHits, second.ballHits) > maxPileHits ||
               rebound <= length(environment.medium.gravity) * environment.dt;
    }
    // They are in lasting contact if something presses them together, and they meet too softly to hop.
    const double load = dot(normal, balls.arcs[event.second].acceleration(event.time) -
                                        balls.arcs[event.first].acceleration(event.time));
    // Pendulums that hang side by side press on each other only by rounding errors.
    const bool hanging =
        (first.group != noId || second.group != noId) && load < 1e-4 * length(environment.medium.gravity);
    return std::max(first.ballHits, second.ballHits) > maxBallHits ||
           (!hanging && speed <= hopSpeed(std::min(first.body.radius, second.body.radius), 16 * load));
}

/// Stops a ball that creeps along a surface into a sleeping pile, or one loose ball would keep a whole pile awake.
bool World::stopsAtSleeper(Id ball, Id sleeper, double time) {
    if (balls.modes[ball] != Mode::Moving || balls.modes[sleeper] != Mode::Sleeping ||
        balls.details[ball].group != noId)
        return false;
    const Body& own = body(ball);
    const State state = balls.arcs[ball].state(time);
    const double fall = length(environment.medium.gravity);
    const double speed =
        length(state.velocity) + own.radius * length(tangential(state.spin, unit(environment.medium.gravity)));
    if (!balls.details[ball].plan.supported || !creeps(own, speed, environment.medium) ||
        length(balls.arcs[ball].acceleration(time)) > 0.05 * fall) {
        return false;
    }
    pile.admit(ball, time);
    pile.putToSleep(ball);
    predictCollisions(ball, time);
    return true;
}

void World::report(const Event& event, const Vec& point, const Vec& normal, double speed) {
    if (balls.details[event.first].reports)
        reported.push_back({event.first, event.second, Hit::Kind::Ball, event.time, point, normal, speed});
    if (balls.details[event.second].reports)
        reported.push_back({event.second, event.first, Hit::Kind::Ball, event.time, point, -normal, speed});
}

void World::resolvePair(const Event& event) {
    const double time = event.time;
    const std::array<Id, 2> pair{event.first, event.second};
    for (const Id ball : pair) balls.grid.prefetchBucket(ball);
    const bool linked = balls.details[pair[0]].group != noId || balls.details[pair[1]].group != noId;
    const bool hit = event.kind == Event::Kind::Impact;
    // Pendulums that swing side by side graze for as long as they swing.
    if (event.kind == Event::Kind::Graze && linked && ++withTickCounts(pair[0]).events < maxEvents) {
        predictPair(pair[0], pair[1], time);
        return;
    }
    std::array<State, 2> states{balls.arcs[pair[0]].state(time), balls.arcs[pair[1]].state(time)};
    const Vec normal = unit(states[0].position - states[1].position);
    const double speed = dot(states[1].velocity - states[0].velocity, normal);
    for (const Id ball : pair) {
        ++withTickCounts(ball).ballHits;
        sweepTriggers(ball, time);
    }

    if (hit && (stopsAtSleeper(pair[0], pair[1], time) || stopsAtSleeper(pair[1], pair[0], time))) return;
    const Body& first = body(pair[0]);
    const Body& second = body(pair[1]);
    const double radius = std::min(first.radius, second.radius);
    const double gravity = length(environment.medium.gravity);
    // An impact wakes only the sleepers near it. They wake more, if it moves them.
    const std::size_t spread = squared(speed) < gravity * radius ? 1 : maxWakeSpread;
    if (!hit || belongsInPile(event, normal, speed)) {
        for (const Id ball : pair) joinPile(ball, time, spread);
        return;
    }
    if (speed > hopSpeed(radius, gravity)) report(event, states[0].position - first.radius * normal, normal, speed);
    for (const Id ball : pair) {
        if (balls.modes[ball] == Mode::Sleeping) joinPile(ball, time, spread);
        balls.details[ball].plan.inFlight = false;
    }
    const ImpactContact contact{normal, first.restitution * second.restitution, first.friction * second.friction};
    if (linked) return collideLinked(event, contact);

    collide(first, states[0], second, states[1], contact);
    if (!inPile(balls.modes[pair[1]])) balls.modes[pair[1]] = Mode::Unplanned; // Its old arc is nothing to aim at.
    for (std::size_t side = 0; side < 2; ++side) {
        if (balls.modes[pair[side]] == Mode::Piled) {
            pile.aim(pair[side], states[side], time);
            predictCollisions(pair[side], time);
        } else {
            planBall(pair[side], states[side], time);
        }
    }
}

} // namespace deuce::detail::physics
