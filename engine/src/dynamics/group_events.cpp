#include "dynamics/world.hpp"

namespace deuce::detail::physics {
namespace {

/// What one group may cost in a sixtieth of a second, in arcs of one ball: some tens of milliseconds. A spring of
/// 10,000 radians a second needs about 8,000.
constexpr double maxGroupArcs = 16384;
/// In seconds: how long a group stays with the pile solver. Trying again is cheap after a change of contact, but after
/// running out of work it costs the whole budget again.
constexpr double waitAfterContact = 0.1;
constexpr double waitAfterOverrun = 1;
/// In radii: how far ahead a group plans.
constexpr double groupRange = 4;

} // namespace

/// Plans the group from the states that its balls' arcs have at `time`.
void World::planGroup(Id id, double time) {
    Group& group = groups.all[id];
    const std::span<const Id> members = group.freeBalls();
    const double sceneTime = environment.sceneTime + time;
    if (std::exchange(group.countedTick, ticks) != ticks) group.events = 0;
    group.events += static_cast<std::uint32_t>(std::max<std::size_t>(members.size(), 2));
    arcCount += members.size();
    const bool fits = groupPlanner.begin(group, time);
    if (!fits) strainedBalls.push_back(members.front());
    if (!fits || group.events > maxGroupArcs * std::clamp(environment.tickLength * 60, 0.5, 64.0))
        group.piledUntil = sceneTime + waitAfterOverrun;

    auto outcome = GroupPlanner::Outcome::Inexact;
    if (members.size() <= Group::maxExactSize && sceneTime >= group.piledUntil) {
        outcome = groupPlanner.plan(group, time, groupRange);
        if (outcome == GroupPlanner::Outcome::Inexact) group.piledUntil = sceneTime + waitAfterContact;
    }
    if (outcome == GroupPlanner::Outcome::Inexact) {
        for (std::size_t place = 0; place < members.size(); ++place)
            balls.restart(members[place], groupPlanner.state(place), time);
        return joinPile(members.front(), time);
    }
    for (const Id ball : members) {
        balls.ends[ball] = balls.arcs[ball].end;
        balls.setMode(ball, outcome == GroupPlanner::Outcome::Resting ? Mode::Resting : Mode::Moving);
    }
    const Id front = members.front();
    if (balls.ends[front] < environment.stepEnd)
        schedule({balls.ends[front], front, noId, balls.details[front].version, 0, Event::Kind::EndOfArc});
    for (const Id ball : members) predictCollisions(ball, time);
}

/// Writes the states in `links` back to the arcs of its free balls.
void World::storeLinked(double time) {
    for (std::size_t place = 0; place < links.ids.size(); ++place) {
        const Id ball = links.ids[place];
        if (isHeld(ball)) continue;
        if (balls.modes[ball] == Mode::Piled) {
            pile.aim(ball, links.states[place], time);
            continue;
        }
        // The planner counts impacts at one instant by when the last arc began.
        if (time - balls.arcs[ball].start > 1e-9) balls.details[ball].plan.instantImpacts = 0;
        balls.arcs[ball].setParabola(links.states[place], {}, time, time);
        balls.modes[ball] = Mode::Unplanned; // Its old arc is nothing to aim at.
    }
}

void World::endGroupArc(Id id) {
    const Group& group = groups.all[id];
    const double time = balls.arcs[group.balls.front()].end;
    for (Id place = 0; place < group.freeCount; ++place) {
        const Id ball = group.balls[place];
        Ball& details = balls.details[ball];
        const Id obstacle = details.plan.next.obstacle;
        if (obstacle == noId) continue;
        const Arc& arc = balls.arcs[ball];
        const Vec force =
            details.plan.supported ? environment.medium.gravity + arc.acceleration(time) : arc.acceleration(time);
        const ObstacleImpact impact = planner.meetObstacle(arc, details.plan, details.body, force);
        if (details.reports && impact.speed > 0) {
            reported.push_back(
                {ball, obstacle, Hit::Kind::Obstacle, time, impact.point, impact.contact.normal, impact.speed});
        }
        links.clear();
        links.add(group, time);
        links.collide(place, noId, impact.surfaceVelocity, impact.contact);
        storeLinked(time);
    }
    planGroup(id, time);
}

void World::collideLinked(const Event& event, const ImpactContact& contact) {
    const std::array<Id, 2> pair{event.first, event.second};
    const bool together = balls.details[pair[0]].group == balls.details[pair[1]].group;
    const std::span<const Id> sides(pair.data(), together ? 1 : 2);
    links.clear();
    for (const Id ball : sides) {
        const Id group = balls.details[ball].group;
        group != noId ? links.add(groups.all[group], event.time) : links.add(ball, event.time);
    }
    const auto placeOf = [&](Id ball) {
        return static_cast<Id>(std::find(links.ids.begin(), links.ids.end(), ball) - links.ids.begin());
    };
    links.collide(placeOf(pair[0]), placeOf(pair[1]), Vec(0), contact);
    storeLinked(event.time);

    for (const Id ball : sides) {
        const Id group = balls.details[ball].group;
        if (balls.modes[ball] != Mode::Piled) {
            planBall(ball, balls.arcs[ball].state(event.time), event.time);
            continue;
        }
        for (const Id mate : group != noId ? groups.all[group].freeBalls() : std::span(&ball, 1))
            predictCollisions(mate, event.time);
    }
}

} // namespace deuce::detail::physics
