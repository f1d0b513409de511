#include "dynamics/time_of_impact.hpp"

namespace deuce::detail::physics {
namespace {

/// The gap to the tangent plane at the nearest point, its rate, and a floor for its acceleration.
struct Separation {
    double gap;
    double speed;
    double acceleration;
};

/// A convex body lies wholly behind each tangent plane, so a ball can safely skip to where it would meet that plane.
/// On a face, one skip lands on the exact root. Elsewhere the skips converge as Newton's method does.
template <class Measure>
ImpactTime conservativeAdvancement(double time, double end, double skin, const Measure& measure) {
    constexpr int maxIterations = 200;
    for (int skip = 0; skip < maxIterations; ++skip) {
        const Separation now = measure(time);
        double room = now.gap;
        if (now.gap <= skin) {
            if (now.speed < -skin) return {time, true};
            // A ball that only grazes may sink by a skin, or rounding would strike it at every instant.
            const bool risesClear = now.speed > 0 && squared(now.speed) > 2 * now.acceleration * (now.gap - skin);
            if (!risesClear) room = skin;
        }
        const double next = time + timeToFall(room, now.speed, now.acceleration);
        if (!(next <= end)) return {};
        if (next == time) return {time, now.speed < 0};
        time = next;
    }
    return {time, false};
}

} // namespace

ImpactTime timeOfImpact(const Arc& arc, double radius, const Obstacle& obstacle) {
    const double skin = skinOf(radius, arc.position(arc.start), arc.velocity(arc.start));
    const double turnRate = length(obstacle.spin);
    return conservativeAdvancement(arc.start, arc.end, skin, [&](double time) {
        const Vec position = arc.position(time);
        const Vec velocity = arc.velocity(time);
        const ClosestPoint closest = obstacle.closest(position, time);
        Separation separation{closest.distance - radius,
                              dot(closest.normal, velocity - obstacle.velocityAt(position, time)),
                              arc.minAcceleration(closest.normal, time)};
        if (turnRate > 0) {
            // The plane turns with the obstacle, which adds Coriolis and centrifugal terms.
            const double span = arc.end - time;
            const double gained = length(arc.acceleration(time)) * span;
            const double speed = length(velocity - obstacle.velocity) + gained;
            const double arm = distance(position, obstacle.centreAt(time)) + speed * span;
            separation.acceleration -=
                length(cross(obstacle.spin, closest.normal)) * (gained + 2 * speed + turnRate * arm);
        }
        return separation;
    });
}

ImpactTime timeOfImpact(const Arc& first, const Arc& second, double reach, double time) {
    const double skin = skinOf(reach, first.position(time), first.velocity(time));
    return conservativeAdvancement(time, std::min(first.end, second.end), skin, [&](double at) {
        const Vec offset = first.position(at) - second.position(at);
        const double apart = length(offset);
        const Vec normal = offset * (1 / apart);
        return Separation{apart - reach, dot(normal, first.velocity(at) - second.velocity(at)),
                          first.minAcceleration(normal, at) + second.minAcceleration(-normal, at)};
    });
}

} // namespace deuce::detail::physics
