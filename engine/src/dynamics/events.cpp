#include "dynamics/impulse.hpp"
#include "dynamics/time_of_impact.hpp"
#include "dynamics/world.hpp"

#include <tuple>

namespace deuce::detail::physics {
namespace {

/// What one ball may cost in a tick. Past these, the pile solver finishes the tick for it.
constexpr std::uint32_t maxEvents = 4096;
constexpr std::uint32_t maxBallHits = 128;
constexpr std::uint32_t maxPileHits = 3;

/// In balls: enough for a rack or a long row to give way as one, while a vast pile sleeps on.
constexpr std::size_t maxWakeSpread = 128;

/// A share of the speed sqrt(gravity × radius).
constexpr double maxCreepSpeed = 0.05;

/// In radii: how far ahead a ball plans. A long arc is renewed less often, but passes near more things.
constexpr double rangeAmongBalls = 3;
constexpr double rangeAlone = 32;

bool creeps(const Body& body, double speed, const Medium& medium) {
    return speed < maxCreepSpeed * std::sqrt(length(medium.gravity) * body.radius);
}

/// A loose ball under a pile would creep and twist for ever on what the solver left it, if nothing slowed it.
Body withPileFriction(Body body) {
    body.rollingResistance = std::max(body.rollingResistance, minRollingResistance);
    body.friction = std::max(body.friction, minRollingResistance);
    return body;
}

} // namespace

bool World::later(const Event& first, const Event& second) {
    return std::tie(first.time, first.first, first.second) > std::tie(second.time, second.first, second.second);
}

void World::schedule(const Event& event) {
    if (event.time >= environment.tickEnd()) return laterEvents.push_back(event);
    events.push_back(event);
    std::push_heap(events.begin(), events.end(), later);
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
        const bool isDue = event.time < environment.tickEnd();
        if (isDue) schedule(event);
        return isDue;
    });
}

void World::runEvents() {
    scheduleDueEvents();
    renewArcs();
    while (!events.empty()) {
        std::pop_heap(events.begin(), events.end(), later);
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

/// Gives every ball an arc for the start of the tick, and puts the ends that fall within it on the heap.
void World::renewArcs() {
    const double now = environment.now;
    const double tickEnd = environment.tickEnd();
    const std::vector<Id>& piled = pile.roll();
    for (const Id ball : piled) pile.carryOn(ball);
    for (std::size_t place = 0; place < piled.size(); ++place) {
        pile.prefetchAhead(place);
        predictCollisions(piled[place], now);
    }

    due.clear();
    for (const Id ball : balls.awake) {
        if (balls.ends[ball] < tickEnd && balls.modes[ball] == Mode::Moving) due.push_back(ball);
    }
    for (std::size_t place = 0; place < due.size(); ++place) {
        if (place + 2 < due.size()) balls.prefetch(due[place + 2]);
        const Id ball = due[place];
        const Arc& arc = balls.arcs[ball];
        const Ball& details = balls.details[ball];
        if (details.plan.inFlight && arc.isParabola()) {
            planBall(ball, arc.state(now), now); // Nothing happens at its end, so it need not wait for its turn.
        } else if (!details.hitsBalls) {
            endArc(ball); // Nor need one that no other can touch.
        } else {
            schedule({arc.end, ball, noId, details.version, 0, false});
        }
    }
    for (const Id ball : balls.unplanned) {
        if (balls.modes[ball] == Mode::Unplanned) planBall(ball, state(ball), now);
    }
    balls.unplanned.clear();
}

/// Plans a ball's next arc, and predicts what it meets on the way.
void World::planBall(Id ball, const State& state, double time) {
    Ball& details = withTickCounts(ball);
    Arc& arc = balls.arcs[ball];
    if (++details.events > maxEvents * std::clamp(environment.dt * 30, 1.0, 64.0)) {
        arc.setParabola(state, {}, time, time);
        return joinPile(ball, time);
    }
    const double range = details.body.radius * (details.hitsBalls ? rangeAmongBalls : rangeAlone);
    const bool rests = details.leftPile && creeps(details.body, length(state.velocity), environment.medium)
                           ? planner.plan(arc, details.plan, withPileFriction(details.body), state, time, range)
                           : planner.plan(arc, details.plan, details.body, state, time, range);
    if (rests) details.leftPile = false;
    balls.ends[ball] = arc.end;
    balls.setMode(ball, rests ? Mode::Resting : Mode::Moving);
    if (arc.end < environment.tickEnd()) schedule({arc.end, ball, noId, details.version, 0, false});
    predictCollisions(ball, time);
}

void World::predictCollisions(Id ball, double time) {
    if (balls.modes[ball] == Mode::Piled) {
        const bool leans = creeps(body(ball), length(balls.arcs[ball].velocity(time)), environment.medium);
        for (const Id other : pile.neighboursOf(ball, time)) {
            const Mode mode = balls.modes[other];
            const bool solvedTogether = mode == Mode::Piled || (leans && mode == Mode::Sleeping);
            if (!solvedTogether && balls.details[other].hitsBalls) predictPair(ball, other, time);
        }
    } else if (balls.details[ball].hitsBalls) {
        const Aabb box = balls.arcs[ball].bounds(time).grown(1.001 * body(ball).radius);
        balls.grid.place(ball, box);
        balls.grid.findOverlapping(box, found);
        for (const Id other : found) balls.prefetchPath(other);
        for (const Id other : found) {
            if (other == ball) continue;
            if (balls.modes[other] == Mode::Piled) pile.introduce(other, ball);
            if (!predictPair(ball, other, time)) return;
        }
    }
}

/// Returns false if they overlap, in which case nothing else that is predicted for the ball will happen.
bool World::predictPair(Id ball, Id other, double time) {
    if (balls.modes[other] == Mode::Unplanned || balls.modes[other] == Mode::Unused) return true;
    const Ball& first = balls.details[ball];
    const Ball& second = balls.details[other];
    const double reach = first.body.radius + second.body.radius;
    const double nearest = reach - maxExactOverlap * std::min(first.body.radius, second.body.radius);
    const bool overlap = squared(balls.arcs[ball].position(time) - balls.arcs[other].position(time)) < squared(nearest);
    const ImpactTime impact =
        overlap ? ImpactTime{time, false} : timeOfImpact(balls.arcs[ball], balls.arcs[other], reach, time);
    if (impact.time != never) schedule({impact.time, ball, other, first.version, second.version, impact.hit});
    return !overlap;
}

void World::endArc(Id ball) {
    Ball& details = balls.details[ball];
    const Arc& arc = balls.arcs[ball];
    State state = arc.state(arc.end);
    if (details.plan.nextObstacle != noId) {
        Hit hit = planner.resolveImpact(arc, details.plan, details.body, state);
        hit.ball = ball;
        if (details.reports && hit.speed > 0) reported.push_back(hit);
    }
    planBall(ball, state, arc.end);
}

void World::joinPile(Id ball, double time, std::size_t spread) {
    if (balls.modes[ball] == Mode::Sleeping) {
        for (const Id woken : pile.wake(ball, time, spread)) predictCollisions(woken, time);
    } else if (balls.modes[ball] != Mode::Piled) {
        pile.admit(ball, time);
        predictCollisions(ball, time);
    }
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
    return std::max(first.ballHits, second.ballHits) > maxBallHits ||
           speed <= hopSpeed(std::min(first.body.radius, second.body.radius), 16 * load);
}

/// Stops a ball that creeps along a surface into a sleeping pile, or one loose ball would keep a whole pile awake.
bool World::stopsAtSleeper(Id ball, Id sleeper, double time) {
    if (balls.modes[ball] != Mode::Moving || balls.modes[sleeper] != Mode::Sleeping) return false;
    const Body& own = body(ball);
    const State state = balls.arcs[ball].state(time);
    const double fall = length(environment.medium.gravity);
    const double speed =
        length(state.velocity) + own.radius * length(tangential(state.spin, unit(environment.medium.gravity)));
    if (!balls.details[ball].plan.supported || !creeps(own, speed, environment.medium) ||
        length(balls.arcs[ball].acceleration(time)) > maxCreepSpeed * fall) {
        return false;
    }
    pile.admit(ball, time);
    pile.putToSleep(ball);
    predictCollisions(ball, time);
    return true;
}

void World::resolvePair(const Event& event) {
    const double time = event.time;
    const std::array<Id, 2> pair{event.first, event.second};
    std::array<State, 2> states{balls.arcs[pair[0]].state(time), balls.arcs[pair[1]].state(time)};
    const Vec normal = unit(states[0].position - states[1].position);
    const double speed = dot(states[1].velocity - states[0].velocity, normal);
    for (const Id ball : pair) ++withTickCounts(ball).ballHits;

    if (event.hit && (stopsAtSleeper(pair[0], pair[1], time) || stopsAtSleeper(pair[1], pair[0], time))) return;
    // An impact wakes only the sleepers near it. They wake more, if it moves them.
    const bool gentle =
        squared(speed) < length(environment.medium.gravity) * std::min(body(pair[0]).radius, body(pair[1]).radius);
    const std::size_t spread = gentle ? 1 : maxWakeSpread;
    if (!event.hit || belongsInPile(event, normal, speed)) {
        for (const Id ball : pair) joinPile(ball, time, spread);
        return;
    }
    const Body& first = body(pair[0]);
    const Body& second = body(pair[1]);
    collide(first, states[0], second, states[1],
            {normal, first.restitution * second.restitution, first.friction * second.friction});

    const Vec point = states[0].position - first.radius * normal;
    const bool counts = speed > hopSpeed(std::min(first.radius, second.radius), length(environment.medium.gravity));
    for (std::size_t side = 0; side < 2; ++side) {
        const Id ball = pair[side];
        if (counts && balls.details[ball].reports) {
            reported.push_back({ball, pair[1 - side], true, time, point, side == 0 ? normal : -normal, speed});
        }
        if (balls.modes[ball] == Mode::Sleeping) joinPile(ball, time, spread);
        balls.details[ball].plan.inFlight = false;
    }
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
