// Finds when the balls' arcs will meet.

#include "dynamics/time_of_impact.hpp"
#include "dynamics/world.hpp"

namespace deuce::detail::physics {
namespace {

/// Enough to outweigh the cost of starting a parallel task.
constexpr std::size_t arcsPerTask = 48;

/// False only if two arcs stay over `reach` apart from `time` on. It rules out most pairs quickly.
bool mayMeet(const Arc& first, const Arc& second, double reach, double time) {
    if (!fallAlike(first, second)) return true;
    const auto [offset, velocity] = relativeMotion(first, second, time);
    const double untilNearest = -dot(offset, velocity) / (squared(velocity) + std::numeric_limits<double>::min());
    const double span = std::max(std::min(untilNearest, std::min(first.end, second.end) - time), 0.0);
    return squared(offset + span * velocity) <= squared(reach);
}

} // namespace

void World::placeArc(Id ball, double time) {
    const double radius = balls.radii[ball];
    balls.grid.place(ball, balls.arcs[ball].bounds(time).grown(reachMargin * radius),
                     balls.details[ball].plan.supported ? 0 : (2 + rangeAmongBalls) * radius);
}

/// Adds the pairs of the ball and each other that its arc may meet. Safe on any thread.
void World::findPairs(Id ball, double time, PairSearch& search) const {
    const Arc& arc = balls.arcs[ball];
    balls.grid.findNear(balls.grid.boxOf(ball), search.found, search.candidates);
    for (const Id other : search.found) {
        prefetchAll(balls.arcs[other]);
        prefetch(&balls.radii[other]);
    }
    for (const Id other : search.found) {
        const double reach = reachMargin * (balls.radii[ball] + balls.radii[other]);
        if (other != ball && (balls.modes[other] == Mode::Piled || mayMeet(arc, balls.arcs[other], reach, time))) {
            search.pairs.emplace_back(ball, other);
            prefetchAll(balls.details[other]);
        }
    }
}

void World::predictPairs(PairSearch& search, double time) {
    Id overlapping = noId;
    for (const auto& [ball, other] : search.pairs) {
        if (ball == overlapping) continue;
        if (balls.modes[other] == Mode::Piled) pile.introduce(other, ball);
        if (!predictPair(ball, other, time)) overlapping = ball;
    }
    search.pairs.clear();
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
        placeArc(ball, time);
        findPairs(ball, time, searches.front());
        predictPairs(searches.front(), time);
    }
}

/// The same for all of `renewed` at the start of a step, on all cores.
void World::predictRenewed() {
    const double now = environment.now;
    for (std::size_t place = 0; place < renewed.size(); ++place) {
        // In two stages, as a ball's bucket is known only once its entry in the grid has loaded.
        if (place + 8 < renewed.size()) balls.prefetch(renewed[place + 8]);
        if (place + 4 < renewed.size()) balls.grid.prefetchBucket(renewed[place + 4]);
        placeArc(renewed[place], now);
    }
    const std::size_t tasks = (renewed.size() + arcsPerTask - 1) / arcsPerTask;
    searches.resize(std::max(searches.size(), tasks));
    forEachInParallel(tasks, 6, [&](std::size_t task) {
        for (std::size_t place = task * arcsPerTask; place < std::min((task + 1) * arcsPerTask, renewed.size());
             ++place)
            findPairs(renewed[place], now, searches[task]);
    });
    for (std::size_t task = 0; task < tasks; ++task) predictPairs(searches[task], now);
    renewed.clear();
}

/// Whether a ball follows so closely behind one of the pile that it would end up inside that, if the solver stopped it.
bool World::trails(Id ball, Id leader, double nearest, double time) const {
    if (balls.modes[leader] != Mode::Piled || balls.modes[ball] != Mode::Moving) return false;
    const double span = environment.stepEnd - time;
    const Vec offset = balls.arcs[leader].position(time) - balls.arcs[ball].position(time);
    const Vec travel = span * (balls.arcs[ball].velocity(time) + span / 2 * environment.medium.gravity);
    const double retreat = span * dot(balls.arcs[leader].velocity(time), unit(offset));
    if (retreat <= allowedOverlap * body(ball).radius || dot(offset, travel) <= 0) return false;
    return squared(offset - std::min(dot(offset, travel) / squared(travel), 1.0) * travel) < squared(nearest);
}

/// Returns false if they overlap, in which case nothing else that is predicted for the ball will happen.
bool World::predictPair(Id ball, Id other, double time) {
    if (balls.modes[other] == Mode::Unplanned || balls.modes[other] == Mode::Unused || isHeld(other)) return true;
    const Ball& first = balls.details[ball];
    const Ball& second = balls.details[other];
    if (first.group != noId && first.group == second.group && groups.joinedByRod(ball, other)) return true;
    const double reach = first.body.radius + second.body.radius;
    const double nearest = reach - maxExactOverlap * std::min(first.body.radius, second.body.radius);
    const bool overlap = squared(balls.arcs[ball].position(time) - balls.arcs[other].position(time)) < squared(nearest);
    const bool joins = overlap || trails(ball, other, nearest, time) || trails(other, ball, nearest, time);
    const ImpactTime impact =
        joins ? ImpactTime{time, false} : timeOfImpact(balls.arcs[ball], balls.arcs[other], reach, time);
    if (impact.time == never) return true;
    const Event::Kind miss = joins ? Event::Kind::Overlap : Event::Kind::Graze;
    schedule({impact.time, ball, other, first.version, second.version, impact.hit ? Event::Kind::Impact : miss});
    return !overlap;
}

} // namespace deuce::detail::physics
