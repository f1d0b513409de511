#include "dynamics/navigator.hpp"

#include "dynamics/impulse.hpp"
#include "dynamics/lasting_contact.hpp"
#include "dynamics/time_of_impact.hpp"

namespace deuce::detail::physics {
namespace {

constexpr double longestArc = 1; // Seconds.
/// A ball that is struck this often in one instant is jammed, and stops bouncing.
constexpr int mostRattles = 64;
constexpr double instant = 1e-9; // Seconds.

/// Whether two normals are so alike that their surfaces may be one, but for a `slack` between them.
bool flush(const Vec& first, const Vec& second, double radius, double slack) {
    return (1 - dot(first, second)) * radius <= 2 * slack;
}

double speedAlongNormal(const Touch& touch, const State& state, double time) {
    return dot(touch.near.normal, state.velocity - touch.obstacle->velocityAt(state.position, time));
}

} // namespace

bool Navigator::plan(Arc& arc, Course& course, const Body& body, const State& state, double time, double range) {
    const Vec force = freeForce(body, around.physics, state);
    const double inRange = timeToFall(range, -length(state.velocity), -length(force));
    Outset outset{state, time, std::min(std::max(inRange, around.dt), longestArc), course.stepHint};

    if (std::abs(time - arc.start) > instant) course.rattles = 0;
    touches.clear();
    const bool jammed = course.rattles >= mostRattles;
    if (!course.clear || jammed) findTouches(body, outset.state, time, jammed);
    const bool restsOnTouches = !touches.empty() && planAlongTouches(arc, outset, body, jammed);
    const bool floats = touches.empty() && force == Vec(0) && state.velocity == Vec(0) && state.spin == Vec(0);
    const bool rests = restsOnTouches || floats;
    course.struck = nobody;
    course.supported = !touches.empty();
    if (rests) {
        arc.setParabola({outset.state.position}, {}, time, time + around.dt);
    } else if (touches.empty()) {
        planFlight(arc, outset, body, around.physics);
    }
    course.stepHint = outset.stepHint;
    endAtFirstImpact(arc, course, body);
    course.clear = !rests && !course.supported && course.struck == nobody;
    if (!rests || course.struck != nobody) return false;
    arc.end = never;
    return true;
}

/// Moves a ball that was put inside obstacles to their surface, and adds no speed.
bool Navigator::pushOut(const Body& body, State& state, double time) const {
    bool pushed = false;
    around.tree.forEachOverlapping(Aabb::around(state.position, Vec(body.radius)), [&](Id id) {
        const Obstacle& obstacle = around.obstacles[id];
        const Nearest near = obstacle.nearest(state.position, time);
        if (near.distance >= body.radius - 2 * obstacle.slack(body.radius)) return;
        state.position += (body.radius - near.distance) * near.normal;
        pushed = true;
    });
    return pushed;
}

/// Of two flush surfaces, the ball is on the flat one or else the nearer.
void Navigator::noteTouch(const Touch& touch, double radius) {
    const auto rank = [](const Touch& of) {
        return std::pair(!of.obstacle->isFlat(of.near.feature), of.near.distance);
    };
    for (Touch& known : touches) {
        const double slack = std::max(known.obstacle->slack(radius), touch.obstacle->slack(radius));
        if (!flush(known.near.normal, touch.near.normal, radius, slack)) continue;
        const bool firm = known.firm || touch.firm;
        if (rank(touch) < rank(known)) known = touch;
        known.firm = firm;
        return;
    }
    if (touches.size() < mostTouches) touches.push_back(touch);
}

void Navigator::findTouches(const Body& body, State& state, double time, bool jammed) {
    const double radius = body.radius;
    bool sunk = false;
    const auto consider = [&](Id id) {
        const Obstacle& obstacle = around.obstacles[id];
        const Nearest near = obstacle.nearest(state.position, time);
        const double gap = near.distance - radius;
        const double slack = obstacle.slack(radius);
        if (gap > slack) return;
        sunk = sunk || gap < -2 * slack;
        const Touch touch{id, &obstacle, near, gap <= lowestHop * radius};
        const double slowest = hopSpeed(radius, length(freeForce(body, around.physics, state))) +
                               skinOf(radius, state.position, state.velocity);
        if (jammed || std::abs(speedAlongNormal(touch, state, time)) <= slowest) noteTouch(touch, radius);
    };
    const auto search = [&] {
        touches.clear();
        around.tree.forEachOverlapping(Aabb::around(state.position, Vec(radius * 1.001)), consider);
        std::erase_if(touches, [](const Touch& touch) { return !touch.firm; });
    };
    search();
    if (!sunk) return;
    for (int round = 0; round < 8 && pushOut(body, state, time);) ++round;
    search();
}

bool Navigator::avoidsTouches(const Body& body, const State& state, double time, const Vec& acceleration,
                              Id support) const {
    return std::all_of(touches.begin(), touches.end(), [&](const Touch& touch) {
        if (touch.id == support) return true;
        const auto loads =
            LastingContact(body, around.physics, *touch.obstacle, touch.near.feature).loadsAt(state, time);
        return loads.load - dot(acceleration - loads.force, loads.normal) <= 1e-12 * length(loads.force);
    });
}

/// Takes the simplest motion that presses into nothing: flight, or else one surface, or else all of them.
bool Navigator::planAlongTouches(Arc& arc, Outset& outset, const Body& body, bool jammed) {
    const State& state = outset.state;
    const double time = outset.time;
    if (jammed) return planWedged(arc, outset, body, around.physics, touches);

    if (avoidsTouches(body, state, time, freeForce(body, around.physics, state), nobody)) {
        touches.clear();
        return false;
    }
    for (const Touch touch : touches) {
        LastingContact contact(body, around.physics, *touch.obstacle, touch.near.feature);
        const double load = contact.loadsAt(state, time).load;
        if (load <= 0) continue;
        if (touches.size() == 1 &&
            speedAlongNormal(touch, state, time) > hopSpeed(body.radius, load) + 1e-12 * length(state.velocity)) {
            touches.clear();
            return false;
        }
        State settled = state;
        const Vec acceleration = contact.settle(settled, time);
        if (!avoidsTouches(body, settled, time, acceleration, touch.id)) continue;
        // Settling on one surface must not throw the ball at another, or the two would trade it for ever.
        const double skin = skinOf(body.radius, settled.position, settled.velocity);
        const auto closes = [&](const Touch& other) { return speedAlongNormal(other, settled, time) < -skin; };
        if (std::any_of(touches.begin(), touches.end(), closes)) continue;
        outset.state = settled;
        touches.assign(1, touch);
        if (!contact.rests()) contact.plan(arc, outset);
        return contact.rests();
    }
    return planWedged(arc, outset, body, around.physics, touches);
}

void Navigator::endAtFirstImpact(Arc& arc, Course& course, const Body& body) const {
    const auto stopAt = [&](double time, Id struck) {
        if (time > arc.end || (time == arc.end && course.struck != nobody)) return;
        arc.end = time;
        course.struck = struck;
    };
    around.tree.forEachOverlapping(arc.bounds(arc.start).grown(body.radius * 1.001), [&](Id id) {
        const Obstacle& obstacle = around.obstacles[id];
        if (obstacle.moves()) stopAt(around.tickEnd(), nobody); // Its next move is not known yet.
        if (std::any_of(touches.begin(), touches.end(), [&](const Touch& touch) { return touch.id == id; })) return;
        const Meeting meeting = timeOfImpact(arc, body.radius, obstacle);
        if (meeting.touches && !touches.empty()) {
            // The joint between two flush surfaces is no bump.
            const double slack = obstacle.slack(body.radius);
            const Vec position = arc.position(meeting.time);
            const Vec normal = obstacle.nearest(position, meeting.time).normal;
            const auto joins = [&](const Touch& touch) {
                return flush(touch.obstacle->nearest(position, meeting.time).normal, normal, body.radius, slack);
            };
            if (std::any_of(touches.begin(), touches.end(), joins)) {
                const Meeting deeper = timeOfImpact(arc, body.radius - slack, obstacle);
                return stopAt(deeper.time, deeper.touches ? id : nobody);
            }
        }
        stopAt(meeting.time, meeting.touches ? id : nobody);
    });
}

Hit Navigator::strike(const Arc& arc, Course& course, const Body& body, State& state) const {
    const double time = arc.end;
    const Obstacle& obstacle = around.obstacles[course.struck];
    const Nearest near = obstacle.nearest(state.position, time);
    const Vec point = state.position - body.radius * near.normal;
    const Vec surfaceVelocity = obstacle.velocityAt(point, time);
    const double speed = dot(surfaceVelocity - state.velocity, near.normal);

    const auto loads = LastingContact(body, around.physics, obstacle, near.feature).loadsAt(state, time);
    const double slowest = hopSpeed(body.radius, course.supported ? length(loads.force) : loads.load);
    // A lift that speeds up smoothly does so in a step each tick, and those steps must not toss what it carries.
    const bool carried = speed <= 2 * std::min(obstacle.jolt, loads.load * around.dt);
    const double restitution = body.restitution * obstacle.restitution;
    const bool bounces = restitution * speed > slowest && !carried;
    rebound(body, state, surfaceVelocity, {near.normal, bounces ? restitution : 0, body.friction * obstacle.friction});

    course.clear = bounces && !course.supported;
    if (course.rattles < mostRattles) ++course.rattles;
    const bool counts = speed > slowest && !carried;
    return {nobody, course.struck, false, time, point, near.normal, counts ? speed : 0};
}

} // namespace deuce::detail::physics
