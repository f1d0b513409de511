#include "dynamics/contact/contact_finder.hpp"

#include <utility>

namespace deuce::detail::physics {
namespace {

/// Bounds the work for a ball at the bottom of a finely divided funnel. The search for impacts covers any others.
constexpr std::size_t maxContacts = 128;
/// Each round moves the ball out of every obstacle once. A corner needs several, and no number is enough for a gap
/// that is too narrow.
constexpr int maxDepenetrations = 16;
/// In radii. Nearer than this to the axis of a funnel, the normal turns too fast for the integrator.
constexpr double axisZone = 1e-3;

bool areSmoothlyJoined(const SurfaceContact& first, const SurfaceContact& second) {
    return first.id == second.id && first.smoothing.smooth && second.smoothing.smooth && first.smoothing.curved &&
           first.smoothing.region == second.smoothing.region &&
           dot(first.closest.normal, second.closest.normal) >= first.smoothing.minCosine &&
           !first.obstacle->surface->creased(first.patch.part, second.patch.part);
}

/// Of two flush surfaces, the ball is on the flat one, or else the nearer. A ball that is `passing` over the facets of
/// a smooth surface is on the nearest alone, as crossBends takes it on to the next.
void addContact(std::vector<SurfaceContact>& contacts, const SurfaceContact& contact, double radius, bool passing) {
    for (SurfaceContact& known : contacts) {
        const double slop = std::max(known.obstacle->slop(radius), contact.obstacle->slop(radius));
        const bool flush = areFlush(known.closest.normal, contact.closest.normal, radius, slop);
        if (!flush && !(passing && areSmoothlyJoined(known, contact))) continue;
        const auto rank = [flush](const SurfaceContact& of) {
            return std::pair(flush && (of.patch.isPlane() || !of.obstacle->isFlat(of.patch)), of.closest.distance);
        };
        const bool touching = known.touching || contact.touching;
        if (rank(contact) < rank(known)) known = contact;
        known.touching = touching;
        return;
    }
    if (contacts.size() < maxContacts) contacts.push_back(contact);
}

/// Calls `visit` with the contact, or with the tangent planes that stand in for it. One plane stands in for a smooth
/// edge, and for a funnel near its axis. Four stand in for the ring where a ball sits in a funnel.
template <class Visit>
void forEachPatch(SurfaceContact contact, double radius, const State& state, double time, const Visit& visit) {
    const Obstacle& obstacle = *contact.obstacle;
    const Surface& surface = *obstacle.surface;
    if (surface.convex) return visit(contact);
    contact.smoothing = surface.smoothing(contact.patch.part, contact.patch.feature);
    const Frame frame = obstacle.frameAt(time);
    const Vec point = frame.toLocal(state.position);
    const ClosestPoint local{contact.closest.normal * frame.axes, contact.closest.distance, contact.closest.feature};
    const auto visitPlane = [&](const Vec& normal, double offset) {
        contact.patch.planeNormal = normal;
        contact.patch.planeOffset = offset;
        contact.closest = obstacle.closestOn(contact.patch, state.position, time);
        contact.touching = contact.closest.distance <= (1 + minHop) * radius;
        if (contact.closest.distance <= radius + obstacle.slop(radius)) visit(contact);
    };
    const double offset = dot(point, local.normal) - local.distance;

    const Concavity concavity = surface.concavity(local, point);
    const double fromAxis = length(concavity.offset);
    if (concavity.axial && concavity.strength > 0 && fromAxis < axisZone * radius) {
        if (fromAxis * concavity.strength > 2 * obstacle.slop(radius)) return visitPlane(local.normal, offset);
        Vec normal = local.normal;
        for (int quarter = 0; quarter < 4; ++quarter, normal = {-normal.z, normal.y, normal.x})
            visitPlane(normal, offset);
    } else if (contact.smoothing.smooth && !surface.isFace(contact.patch.feature)) {
        visitPlane(local.normal, offset);
    } else {
        visit(contact);
    }
}

} // namespace

void ContactFinder::leaveSolids(double radius, State& state, double time) {
    environment->obstacles.forEachOverlapping({state.position, state.position}, [&](Id id) {
        const Obstacle& obstacle = environment->obstacles[id];
        if (obstacle.surface->convex || !obstacle.surface->encloses(obstacle.frameAt(time).toLocal(state.position)))
            return;
        const ClosestPoint closest = obstacle.closestOverall(state.position, radius, time, parts);
        state.position += (radius - closest.distance) * closest.normal;
    });
}

/// Moves the ball out of the deepest part of each obstacle. Returns whether there was any.
bool ContactFinder::depenetrate(double radius, State& state, double time) {
    bool moved = false;
    environment->obstacles.forEachOverlapping(Aabb::around(state.position, Vec(radius)), [&](Id id) {
        const Obstacle& obstacle = environment->obstacles[id];
        ClosestPoint deepest{.distance = radius - 2 * obstacle.slop(radius)};
        obstacle.forEachPartNear(state.position, radius, time, parts, [&](Id, const ClosestPoint& closest) {
            if (closest.distance < deepest.distance) deepest = closest;
        });
        state.position += (radius - deepest.distance) * deepest.normal;
        moved = moved || deepest.normal != Vec(0);
    });
    return moved;
}

/// Returns whether the ball has sunk into anything.
bool ContactFinder::search(double radius, const State& state, double time, double maxSpeed,
                           std::vector<SurfaceContact>& contacts) {
    bool sunk = false;
    contacts.clear();
    environment->obstacles.forEachOverlapping(Aabb::around(state.position, Vec(radius * (1 + maxSlop))), [&](Id id) {
        const Obstacle& obstacle = environment->obstacles[id];
        const double slop = obstacle.slop(radius);
        const Vec travel = state.velocity - obstacle.velocityAt(state.position, time);
        const bool passing = facetEnergyShare * squared(travel) > slop * length(environment->medium.gravity);
        obstacle.forEachPartNear(state.position, radius + slop, time, parts, [&](Id part, const ClosestPoint& closest) {
            const double gap = closest.distance - radius;
            sunk = sunk || gap < -2 * slop;
            const SurfaceContact found{id, &obstacle, {part, closest.feature}, closest, {}, gap <= minHop * radius};
            forEachPatch(found, radius, state, time, [&](const SurfaceContact& contact) {
                if (std::abs(contact.normalSpeed(state, time)) <= maxSpeed)
                    addContact(contacts, contact, radius, passing);
            });
        });
    });
    std::erase_if(contacts, [](const SurfaceContact& contact) { return !contact.touching; });
    return sunk;
}

void ContactFinder::find(const Body& body, State& state, double time, const Vec& force, double maxSpeed,
                         std::vector<SurfaceContact>& contacts) {
    const double radius = body.radius;
    bool sunk = search(radius, state, time, maxSpeed, contacts);
    // In a smooth valley, a ball that was put on one facet may still be inside the next.
    for (int round = 0; sunk && round < maxDepenetrations && crossNextBends(body, state, time, force); ++round)
        sunk = search(radius, state, time, maxSpeed, contacts);
    bends.clear();
    if (!sunk) return;
    for (int round = 0; round < maxDepenetrations && depenetrate(radius, state, time);) ++round;
    search(radius, state, time, maxSpeed, contacts);
}

} // namespace deuce::detail::physics
