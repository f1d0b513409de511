#include "dynamics/time_of_impact.hpp"

namespace deuce::detail::physics {
namespace {

/// Newton's method needs about five. Only a ball that runs along a surface at no distance uses them all.
constexpr int maxIterations = 200;

/// The gap to the tangent plane at the closest point, its rate, and a lower bound on its acceleration.
struct Separation {
    double gap;
    double speed;
    double acceleration;
};

/// A convex body lies wholly behind each tangent plane, so a ball can safely advance to where it would meet that plane.
/// On a face, one step lands on the exact root. Elsewhere the steps converge as Newton's method does.
/// `safeStep(separation, room)` gives the time in which the gap cannot shrink by `room`.
template <class Measure, class SafeStep>
ImpactTime advanceConservatively(double time, double end, double skin, const Measure& measure,
                                 const SafeStep& safeStep) {
    for (int iteration = 0; iteration < maxIterations; ++iteration) {
        const Separation now = measure(time);
        double room = now.gap;
        if (now.gap <= skin) {
            if (now.speed < -skin) return {time, true};
            // A ball that only grazes may sink by a skin, or rounding would make it hit at every instant.
            const bool risesClear = now.speed > 0 && squared(now.speed) > 2 * now.acceleration * (now.gap - skin);
            if (!risesClear) room = skin;
        }
        const double next = time + safeStep(now, room);
        if (!(next <= end)) return {};
        if (next == time) return {time, now.speed < 0};
        time = next;
    }
    return {time, false};
}

double stepToPlane(const Separation& now, double room) { return timeToFall(room, now.speed, now.acceleration); }

/// A ball's motion away from the axis or centre that a concave surface wraps round.
struct Swerve {
    Concavity concavity;
    Vec velocity{0};
    double acceleration = 0; ///< An upper bound on its size.
    double jerk = 0;
};

/// A concave surface comes nearer than its tangent plane, by `strength` times the amount that the distance from its
/// axis outgrows a straight line. Two bounds on that amount give a step each, and the longer is taken.
double stepToConcave(const Separation& now, double room, const Swerve& swerve, double horizon) {
    const double strength = swerve.concavity.strength;
    const double radius = length(swerve.concavity.offset);
    const Vec outward = unit(swerve.concavity.offset);
    const double speed = length(swerve.velocity);
    const double acceleration = swerve.acceleration + swerve.jerk * horizon;
    // The first holds even on the axis.
    const double loss = radius > 0 ? speed - dot(swerve.velocity, outward) : 2 * speed;
    const double coarse = timeToFall(room, now.speed - strength * loss, now.acceleration - 2 * strength * acceleration);
    if (radius == 0) return std::min(coarse, horizon);
    // The second is exact to second order, while the ball stays away from the axis.
    const double span = std::min(horizon, timeToFall(radius / 2, -speed, -acceleration));
    const double sideways = length(tangential(swerve.velocity, outward)) + acceleration * span / 2;
    const double nearest = radius - span * (speed + acceleration * span / 2);
    const double fine = timeToFall(room, now.speed, now.acceleration - strength * squared(sideways) / nearest);
    return std::max(std::min(coarse, horizon), std::min(fine, span));
}

} // namespace

ImpactTime timeOfImpact(const Arc& arc, double radius, const Obstacle& obstacle, Id part, double from, double to) {
    const double skin = skinOf(radius, arc.position(from), arc.velocity(from));
    const double turnRate = length(obstacle.spin);
    const Surface& surface = *obstacle.surface;
    // The bounds need hold only this far ahead. They tighten as the steps shrink.
    double horizon = never;
    Swerve swerve;
    const auto measure = [&](double time) {
        const double until = std::min(time + horizon, to);
        horizon = until < to ? horizon : 2 * (to - time) + std::numeric_limits<double>::min();
        const Vec position = arc.position(time);
        const Vec velocity = arc.velocity(time);
        const Frame frame = obstacle.frameAt(time);
        const Vec point = frame.toLocal(position);
        const ClosestPoint local = surface.closest(part, point);
        const Vec normal = frame.axes * local.normal;
        const Vec travel = velocity - obstacle.velocityAt(position, time);
        Separation separation{local.distance - radius, dot(normal, travel), arc.minAcceleration(normal, time, until)};
        double inertial = 0;
        if (turnRate > 0) {
            // The plane turns with the obstacle, which adds Coriolis and centrifugal terms.
            const double gained = length(arc.acceleration(time)) * (until - time);
            const double speed = length(velocity - obstacle.velocity) + gained;
            inertial = gained + 2 * speed + turnRate * (length(point) + speed * (until - time));
            separation.acceleration -= length(cross(obstacle.spin, normal)) * inertial;
        }
        if (!surface.convex) swerve.concavity = surface.concavity(local, point);
        if (swerve.concavity.strength > 0) {
            const Vec mask(1, swerve.concavity.axial ? 0 : 1, 1);
            swerve.velocity = mask * (travel * frame.axes);
            swerve.acceleration = length(mask * (arc.acceleration(time) * frame.axes)) + turnRate * inertial;
            swerve.jerk = 2 * arc.maxJerk();
        }
        return separation;
    };
    return advanceConservatively(from, to, skin, measure, [&](const Separation& now, double room) {
        const bool concave = swerve.concavity.strength > 0;
        const double step = concave ? stepToConcave(now, std::max(room, skin), swerve, horizon)
                                    : std::min(stepToPlane(now, room), horizon);
        if (concave || turnRate > 0) horizon = 4 * step;
        return step;
    });
}

ImpactTime timeOfImpact(const Arc& first, const Arc& second, double reach, double time) {
    const double skin = skinOf(reach, first.position(time), first.velocity(time));
    const double end = std::min(first.end, second.end);
    if (const Vec offset = first.position(time) - second.position(time);
        fallAlike(first, second) && squared(offset) > squared(reach + skin)) {
        // The squared distance is then a parabola, whose root saves the iterations.
        const Vec velocity = first.velocity(time) - second.velocity(time);
        time += timeToFall(squared(offset) - squared(reach), 2 * dot(offset, velocity), 2 * squared(velocity));
        if (time > end || time == never) return {};
    }
    const auto measure = [&](double at) {
        const Vec offset = first.position(at) - second.position(at);
        const double apart = length(offset);
        const Vec normal = offset * (1 / apart);
        return Separation{apart - reach, dot(normal, first.velocity(at) - second.velocity(at)),
                          first.minAcceleration(normal, at, end) + second.minAcceleration(-normal, at, end)};
    };
    return advanceConservatively(time, end, skin, measure,
                                 [](const Separation& now, double room) { return stepToPlane(now, room); });
}

} // namespace deuce::detail::physics
