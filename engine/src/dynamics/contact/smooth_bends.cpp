#include "dynamics/contact/contact_finder.hpp"

namespace deuce::detail::physics {
namespace {

/// One bend can disturb the contact with another surface. A second and third pass mend that.
constexpr int bendPasses = 3;
/// A ball whose rim slips by a smaller share of its speed is rolling, but for the facets.
constexpr double maxRollingSlip = 0.01;

/// Turns `travel` into the plane of `normal`, and adds `gain` to its squared length. The part that crosses the bend
/// takes the gain first, as it would at a true bend. Otherwise a ball in a trough would be set rocking.
Vec redirected(const Vec& travel, const Vec& oldNormal, const Vec& normal, double gain) {
    const Vec flat = tangential(travel, normal);
    const Vec turn = tangential(oldNormal, normal);
    const Vec across = unit(squared(turn) > 1e-12 ? turn : flat);
    const double crossing = dot(flat, across);
    const Vec along = flat - crossing * across;
    const double crossingSquared = squared(crossing) + squared(dot(travel, normal)) + gain;
    if (crossingSquared >= 0) return along + std::copysign(std::sqrt(crossingSquared), crossing) * across;
    return unit(along) * std::sqrt(std::max(squared(along) + crossingSquared, 0.0));
}

/// Makes a ball that rolled before a bend roll after it, with the same kinetic energy.
void restoreRolling(const Body& body, const Vec& normal, Vec& travel, Vec& spin) {
    const auto energy = [&] { return squared(travel) + body.inertia * squared(body.radius * spin); };
    const double before = energy();
    const Vec slip = travel - body.radius * cross(spin, normal);
    travel -= body.inertia / (1 + body.inertia) * slip;
    spin += cross(normal, slip) / ((1 + body.inertia) * body.radius);
    const double scale = energy() > 0 ? std::sqrt(before / energy()) : 1;
    travel *= scale;
    spin *= scale;
}

} // namespace

/// Moves `bend.patch` on to the closest facet that is smoothly joined to it. Returns false if the ball leaves instead.
bool ContactFinder::followBend(Bend& bend, double radius, const State& state, double time, const Vec& force) {
    const Obstacle& obstacle = *bend.obstacle;
    const Surface& surface = *obstacle.surface;
    const Id from = bend.patch.part;
    const Smoothing old = surface.smoothing(from, bend.patch.feature);
    const double slop = obstacle.slop(radius);
    ClosestPoint best{.distance = never};
    const auto consider = [&](Id part, const ClosestPoint& closest) {
        if (closest.distance >= best.distance) return;
        if (old.region != noId &&
            (surface.smoothing(part, closest.feature).region != old.region ||
             dot(closest.normal, bend.oldNormal) < old.minCosine || surface.creased(from, part))) {
            return;
        }
        best = closest;
        bend.patch = {part, closest.feature};
    };
    obstacle.forEachPartNear(state.position, (1 + 2 * maxFacetError) * radius, time, parts, consider);
    if (best.distance == never) return false;
    const Smoothing now = surface.smoothing(bend.patch.part, best.feature);
    if (!now.smooth)
        return std::abs(best.distance - radius) <= 2 * slop && areFlush(best.normal, bend.oldNormal, radius, slop);

    const Vec travel = state.velocity - obstacle.velocityAt(state.position, time);
    if (best.distance < radius && facetEnergyShare * squared(travel) < slop * length(force)) return false;
    // Over a crest, the ball stays on only if the smooth surface would hold it.
    if (!bend.sliding || dot(travel, best.normal) <= 1e-9 * length(travel)) return true;
    return dot(force, best.normal) + dot(travel, obstacle.normalRate(bend.patch, best, state, time, true)) < 0;
}

void ContactFinder::crossBends(const Supports& supports, const Body& body, State& state, double time,
                               const Vec& force) {
    const double radius = body.radius;
    for (const Supports::Entry& support : supports.entries) {
        const Obstacle& obstacle = environment->obstacles[support.id];
        if (obstacle.surface != support.surface) continue;
        const Vec normal = obstacle.closestOn(support.patch, state.position, time).normal;
        const Vec travel = state.velocity - obstacle.velocityAt(state.position, time);
        const double tolerance = hopSpeed(radius, length(force)) + 1e-4 * length(travel);
        const bool sliding = std::abs(dot(travel, normal)) <= tolerance + obstacle.speedChange;
        const double slip = distance(travel, radius * cross(state.spin - obstacle.spin, normal));
        const bool rolling = body.friction * obstacle.friction > 0 && slip <= maxRollingSlip * length(travel);
        Bend bend{&obstacle, support.patch, normal, sliding, rolling};
        if (followBend(bend, radius, state, time, force)) bends.push_back(bend);
    }
    settleOnBends(body, state, time, force);
}

/// Returns whether any bend led on to another facet.
bool ContactFinder::crossNextBends(const Body& body, State& state, double time, const Vec& force) {
    bool moved = false;
    for (Bend& bend : bends) {
        bend.oldNormal = bend.obstacle->closestOn(bend.patch, state.position, time).normal;
        Bend next = bend;
        if (!followBend(next, body.radius, state, time, force) || next.patch.part == bend.patch.part) continue;
        bend = next;
        moved = true;
    }
    if (moved) settleOnBends(body, state, time, force);
    return moved;
}

/// Puts the ball on each bend's patch, and turns its motion along it.
void ContactFinder::settleOnBends(const Body& body, State& state, double time, const Vec& force) const {
    const double radius = body.radius;
    for (int pass = 0; pass < (bends.size() > 1 ? bendPasses : 1); ++pass) {
        for (const Bend& bend : bends) {
            const Obstacle& obstacle = *bend.obstacle;
            const ClosestPoint closest = obstacle.closestOn(bend.patch, state.position, time);
            const Vec shift = (radius - closest.distance) * closest.normal;
            const Vec travel = state.velocity - obstacle.velocityAt(state.position, time);
            state.position += shift;
            if (!bend.sliding) continue;

            // The surface's own change of speed since the last tick is no bend.
            const Vec along = tangential(travel, pass == 0 ? bend.oldNormal : Vec(0));
            Vec turned = redirected(along, bend.oldNormal, closest.normal, 2 * dot(force, shift));
            if (bend.rolling && bends.size() == 1) {
                Vec spin = state.spin - obstacle.spin;
                restoreRolling(body, closest.normal, turned, spin);
                state.spin = spin + obstacle.spin;
            }
            state.velocity = turned + obstacle.velocityAt(state.position, time);
        }
    }
}

} // namespace deuce::detail::physics
