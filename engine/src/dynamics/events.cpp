#include "dynamics/impulse.hpp"
#include "dynamics/time_of_impact.hpp"
#include "dynamics/world.hpp"

#include <tuple>

namespace deuce::detail::physics {
namespace {

/// What one ball may cost in a tick. Past these, the crowd solver finishes the tick for it.
constexpr std::uint32_t mostEvents = 4096;
constexpr std::uint32_t mostBallHits = 128;
constexpr std::uint32_t mostCrowdHits = 3;

/// In balls: enough for a rack or a long row to give way as one, while a vast pile sleeps on.
constexpr std::size_t spreadOfAHardBlow = 128;

/// A share of the speed sqrt(gravity × radius).
constexpr double fastestCreep = 0.05;

/// In radii: how far ahead a ball plans. A long arc is renewed less often, but passes near more things.
constexpr double rangeAmongBalls = 3;
constexpr double rangeAlone = 32;

bool creeps(const Body& body, double speed, const Physics& physics) {
    return speed < fastestCreep * std::sqrt(length(physics.gravity) * body.radius);
}

/// A loose ball under a pile would creep and twist for ever on what the solver left it, if nothing slowed it.
Body roughened(Body body) {
    body.rollingResistance = std::max(body.rollingResistance, leastRollingResistance);
    body.friction = std::max(body.friction, leastRollingResistance);
    return body;
}

} // namespace

bool World::later(const Event& first, const Event& second) {
    return std::tie(first.time, first.first, first.second) > std::tie(second.time, second.first, second.second);
}

void World::schedule(const Event& event) {
    if (event.time >= around.tickEnd()) return laterEvents.push_back(event);
    events.push_back(event);
    std::push_heap(events.begin(), events.end(), later);
}

Ball& World::counted(Id ball) {
    Ball& details = balls.details[ball];
    if (std::exchange(details.countedTick, ticks) != ticks) details.events = details.ballHits = 0;
    return details;
}

/// Whether either ball has changed its arc since the event was foreseen.
bool World::isVoid(const Event& event) const {
    return balls.details[event.first].version != event.firstVersion ||
           (event.second != nobody && balls.details[event.second].version != event.secondVersion);
}

void World::takeUpLaterEvents() {
    // A slow ball that is steered on every tick would otherwise pile up events that are far off.
    if (laterEvents.size() > 2 * laterEventsKept) {
        std::erase_if(laterEvents, [&](const Event& event) { return isVoid(event); });
        laterEventsKept = laterEvents.size();
    }
    std::erase_if(laterEvents, [&](const Event& event) {
        const bool isDue = event.time < around.tickEnd();
        if (isDue) schedule(event);
        return isDue;
    });
}

void World::runEvents() {
    takeUpLaterEvents();
    renewArcs();
    while (!events.empty()) {
        std::pop_heap(events.begin(), events.end(), later);
        const Event event = events.back();
        events.pop_back();
        if (!events.empty()) {
            balls.prefetch(events.front().first);
            if (events.front().second != nobody) balls.prefetch(events.front().second);
        }
        if (isVoid(event)) continue;
        if (event.second == nobody) {
            endArc(event.first);
        } else {
            meet(event);
        }
    }
}

/// Gives every ball an arc for the start of the tick, and puts the ends that fall within it on the heap.
void World::renewArcs() {
    const double now = around.now;
    const double tickEnd = around.tickEnd();
    const std::vector<Id>& crowded = crowd.roll();
    for (const Id ball : crowded) crowd.carryOn(ball);
    for (std::size_t place = 0; place < crowded.size(); ++place) {
        crowd.prefetchAhead(place);
        foresee(crowded[place], now);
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
        if (details.course.clear && arc.isParabola()) {
            follow(ball, arc.state(now), now); // Nothing happens at its end, so it need not wait for its turn.
        } else if (!details.hitsBalls) {
            endArc(ball); // Nor need one that no other can touch.
        } else {
            schedule({arc.end, ball, nobody, details.version, 0, false});
        }
    }
    for (const Id ball : balls.waiting) {
        if (balls.modes[ball] == Mode::Waiting) follow(ball, state(ball), now);
    }
    balls.waiting.clear();
}

/// Plans a ball's next arc, and foresees what it meets on the way.
void World::follow(Id ball, const State& state, double time) {
    Ball& details = counted(ball);
    Arc& arc = balls.arcs[ball];
    if (++details.events > mostEvents * std::clamp(around.dt * 30, 1.0, 64.0)) {
        arc.setParabola(state, {}, time, time);
        return joinCrowd(ball, time);
    }
    const double range = details.body.radius * (details.hitsBalls ? rangeAmongBalls : rangeAlone);
    const bool rests = details.leftCrowd && creeps(details.body, length(state.velocity), around.physics)
                           ? navigator.plan(arc, details.course, roughened(details.body), state, time, range)
                           : navigator.plan(arc, details.course, details.body, state, time, range);
    if (rests) details.leftCrowd = false;
    balls.ends[ball] = arc.end;
    balls.setMode(ball, rests ? Mode::Resting : Mode::Moving);
    if (arc.end < around.tickEnd()) schedule({arc.end, ball, nobody, details.version, 0, false});
    foresee(ball, time);
}

void World::foresee(Id ball, double time) {
    if (balls.modes[ball] == Mode::Crowded) {
        const bool leans = creeps(body(ball), length(balls.arcs[ball].velocity(time)), around.physics);
        for (const Id other : crowd.neighboursOf(ball, time)) {
            const Mode mode = balls.modes[other];
            const bool solvedTogether = mode == Mode::Crowded || (leans && mode == Mode::Dozing);
            if (!solvedTogether && balls.details[other].hitsBalls) foreseePair(ball, other, time);
        }
    } else if (balls.details[ball].hitsBalls) {
        const Aabb box = balls.arcs[ball].bounds(time).grown(1.001 * body(ball).radius);
        balls.grid.place(ball, box);
        balls.grid.findOverlapping(box, found);
        for (const Id other : found) balls.prefetchPath(other);
        for (const Id other : found) {
            if (other == ball) continue;
            if (balls.modes[other] == Mode::Crowded) crowd.introduce(other, ball);
            if (!foreseePair(ball, other, time)) return;
        }
    }
}

/// Returns false if they overlap, in which case nothing else that is foreseen for the ball will happen.
bool World::foreseePair(Id ball, Id other, double time) {
    if (balls.modes[other] == Mode::Waiting || balls.modes[other] == Mode::Absent) return true;
    const Ball& first = balls.details[ball];
    const Ball& second = balls.details[other];
    const double reach = first.body.radius + second.body.radius;
    const double nearest = reach - crowdedOverlap * std::min(first.body.radius, second.body.radius);
    const bool overlap = squared(balls.arcs[ball].position(time) - balls.arcs[other].position(time)) < squared(nearest);
    const Meeting meeting =
        overlap ? Meeting{time, false} : timeOfImpact(balls.arcs[ball], balls.arcs[other], reach, time);
    if (meeting.time != never) schedule({meeting.time, ball, other, first.version, second.version, meeting.touches});
    return !overlap;
}

void World::endArc(Id ball) {
    Ball& details = balls.details[ball];
    const Arc& arc = balls.arcs[ball];
    State state = arc.state(arc.end);
    if (details.course.struck != nobody) {
        Hit hit = navigator.strike(arc, details.course, details.body, state);
        hit.ball = ball;
        if (details.reports && hit.speed > 0) reported.push_back(hit);
    }
    follow(ball, state, arc.end);
}

void World::joinCrowd(Id ball, double time, std::size_t spread) {
    if (balls.modes[ball] == Mode::Dozing) {
        for (const Id woken : crowd.wake(ball, time, spread)) foresee(woken, time);
    } else if (balls.modes[ball] != Mode::Crowded) {
        crowd.admit(ball, time);
        foresee(ball, time);
    }
}

/// Whether two balls that close at `speed` are better left to the crowd solver than bounced off each other.
bool World::belongsInCrowd(const Event& event, const Vec& normal, double speed) const {
    const Ball& first = balls.details[event.first];
    const Ball& second = balls.details[event.second];
    if (inCrowd(balls.modes[event.first]) || inCrowd(balls.modes[event.second])) {
        const double rebound = speed * first.body.restitution * second.body.restitution;
        return std::max(first.ballHits, second.ballHits) > mostCrowdHits ||
               rebound <= length(around.physics.gravity) * around.dt;
    }
    // They are in lasting contact if something presses them together, and they meet too softly to hop.
    const double load = dot(normal, balls.arcs[event.second].acceleration(event.time) -
                                        balls.arcs[event.first].acceleration(event.time));
    return std::max(first.ballHits, second.ballHits) > mostBallHits ||
           speed <= hopSpeed(std::min(first.body.radius, second.body.radius), 16 * load);
}

/// Stops a ball that creeps along a surface into a sleeping crowd, or one loose ball would keep a whole pile awake.
bool World::dozesOff(Id ball, Id sleeper, double time) {
    if (balls.modes[ball] != Mode::Moving || balls.modes[sleeper] != Mode::Dozing) return false;
    const Body& own = body(ball);
    const State state = balls.arcs[ball].state(time);
    const double fall = length(around.physics.gravity);
    const double speed =
        length(state.velocity) + own.radius * length(tangential(state.spin, unit(around.physics.gravity)));
    if (!balls.details[ball].course.supported || !creeps(own, speed, around.physics) ||
        length(balls.arcs[ball].acceleration(time)) > fastestCreep * fall) {
        return false;
    }
    crowd.admit(ball, time);
    crowd.putToSleep(ball);
    foresee(ball, time);
    return true;
}

void World::meet(const Event& event) {
    const double time = event.time;
    const std::array<Id, 2> pair{event.first, event.second};
    std::array<State, 2> states{balls.arcs[pair[0]].state(time), balls.arcs[pair[1]].state(time)};
    const Vec normal = unit(states[0].position - states[1].position);
    const double speed = dot(states[1].velocity - states[0].velocity, normal);
    for (const Id ball : pair) ++counted(ball).ballHits;

    if (event.touches && (dozesOff(pair[0], pair[1], time) || dozesOff(pair[1], pair[0], time))) return;
    // A blow wakes only the sleepers near it. They wake more, if it moves them.
    const bool gentle =
        squared(speed) < length(around.physics.gravity) * std::min(body(pair[0]).radius, body(pair[1]).radius);
    const std::size_t spread = gentle ? 1 : spreadOfAHardBlow;
    if (!event.touches || belongsInCrowd(event, normal, speed)) {
        for (const Id ball : pair) joinCrowd(ball, time, spread);
        return;
    }
    const Body& first = body(pair[0]);
    const Body& second = body(pair[1]);
    collide(first, states[0], second, states[1],
            {normal, first.restitution * second.restitution, first.friction * second.friction});

    const Vec point = states[0].position - first.radius * normal;
    const bool counts = speed > hopSpeed(std::min(first.radius, second.radius), length(around.physics.gravity));
    for (std::size_t side = 0; side < 2; ++side) {
        const Id ball = pair[side];
        if (counts && balls.details[ball].reports) {
            reported.push_back({ball, pair[1 - side], true, time, point, side == 0 ? normal : -normal, speed});
        }
        if (balls.modes[ball] == Mode::Dozing) joinCrowd(ball, time, spread);
        balls.details[ball].course.clear = false;
    }
    if (!inCrowd(balls.modes[pair[1]])) balls.modes[pair[1]] = Mode::Waiting; // Its old arc is nothing to aim at.
    for (std::size_t side = 0; side < 2; ++side) {
        if (balls.modes[pair[side]] == Mode::Crowded) {
            crowd.aim(pair[side], states[side], time);
            foresee(pair[side], time);
        } else {
            follow(pair[side], states[side], time);
        }
    }
}

} // namespace deuce::detail::physics
