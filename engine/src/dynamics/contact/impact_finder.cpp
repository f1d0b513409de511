#include "dynamics/contact/impact_finder.hpp"

#include "dynamics/integrator.hpp"
#include "dynamics/time_of_impact.hpp"

namespace deuce::detail::physics {
namespace {

/// A stretch of the arc that passes near more parts than this is divided, so that the search hugs the path.
constexpr std::size_t maxPartsPerSlice = 48;
/// Bounds the work for one arc. The next one goes on from where the search stopped.
constexpr int maxSlices = 64;
/// In radii: how far an arc may run on beyond its facet. A ball could not fall into a narrower slot.
constexpr double maxOvershoot = 1;

} // namespace

NextImpact ImpactFinder::shorten(Arc& arc, double radius, std::span<const SurfaceContact> supports) {
    this->arc = &arc;
    this->radius = radius;
    this->supports = supports;
    next = {};
    for (const SurfaceContact& support : supports) endAtEdge(support);
    for (const SurfaceContact& support : supports) endAtLiftOff(support);
    environment->obstacles.forEachOverlapping(arc.bounds(arc.start).grown(radius * (1 + maxSlop)),
                                              [&](Id id) { searchObstacle(id); });
    return next;
}

void ImpactFinder::stopAt(double time, const NextImpact& impact) {
    if (time > arc->end || (time == arc->end && next.obstacle != noId)) return;
    arc->end = time;
    next = impact;
}

/// How far the ball may sink into, or rise above, the surface that `support` is a facet of.
double ImpactFinder::allowance(const SurfaceContact& support) const {
    const double slop = support.obstacle->slop(radius);
    if (!support.smoothing.curved) return slop;
    const Vec travel = arc->velocity(arc->start) - support.obstacle->velocityAt(arc->position(arc->start), arc->start);
    const double pull = length(environment->medium.gravity) + length(arc->acceleration(arc->start));
    const double climb = facetEnergyShare * squared(travel);
    return climb >= maxFacetError * radius * pull ? maxFacetError * radius : std::max(climb / pull, slop);
}

void ImpactFinder::endAtEdge(const SurfaceContact& support) {
    const Obstacle& obstacle = *support.obstacle;
    double leaves = arc->start;
    if (!support.patch.isPlane() && !support.smoothing.interior) {
        const double margin = supports.size() > 1
                                  ? minHop * radius
                                  : skinOf(radius, arc->position(arc->start), arc->velocity(arc->start));
        leaves = firstFailure(*arc, looksFor(*arc, radius), [&](double time) {
            return obstacle.faces(support.patch, arc->position(time), time, margin);
        });
        if (leaves == arc->end) return;
        const Feature beyond = obstacle.closest(support.patch.part, arc->position(leaves), leaves).feature;
        if (!support.smoothing.smooth || !obstacle.surface->smoothing(support.patch.part, beyond).smooth)
            return stopAt(leaves);
    }
    const Vec travel = arc->velocity(leaves) - obstacle.velocityAt(arc->position(leaves), leaves);
    stopAt(leaves + timeToFall(maxOvershoot * radius, -length(travel), -length(arc->acceleration(leaves))));
}

/// An arc that runs on beyond its facet must not end far above the surface.
void ImpactFinder::endAtLiftOff(const SurfaceContact& support) {
    const Obstacle& obstacle = *support.obstacle;
    if (!support.smoothing.smooth) return;
    const double allowed = allowance(support);
    const auto liftAt = [&](double time) {
        const Vec position = arc->position(time);
        double nearest = obstacle.closest(support.patch.part, position, time).distance;
        if (nearest <= radius + allowed) return nearest - radius;
        obstacle.forEachPartNear(
            position, radius + 4 * allowed, time, parts, [&](Id part, const ClosestPoint& closest) {
                if (obstacle.surface->smoothing(part, closest.feature).region == support.smoothing.region) {
                    nearest = std::min(nearest, closest.distance);
                }
            });
        return nearest - radius;
    };
    // Bisects until the lift is a fair part of what is allowed, which makes sure of some progress.
    double good = arc->start;
    double bad = arc->end;
    if (liftAt(bad) <= allowed) return;
    constexpr int maxHalvings = 40;
    for (int halving = 0; halving < maxHalvings; ++halving) {
        const double middle = (good + bad) / 2;
        const double lift = liftAt(middle);
        if (lift > allowed / 8 && lift <= allowed) return stopAt(middle);
        (lift > allowed ? bad : good) = middle;
    }
    stopAt(bad);
}

void ImpactFinder::searchObstacle(Id id) {
    const Obstacle& obstacle = environment->obstacles[id];
    if (obstacle.moves()) stopAt(environment->tickEnd); // Its next move is not known yet.
    Search search{id, obstacle};
    const auto support = std::find_if(supports.begin(), supports.end(), [&](const auto& own) { return own.id == id; });
    if (obstacle.surface->convex) {
        if (support == supports.end()) searchPart(search, 0, arc->start, arc->end);
        return;
    }
    if (support != supports.end()) search.support = &*support;
    if (supports.size() == 1 && search.support != nullptr && obstacle.isFlat(support->patch)) {
        const Frame frame = obstacle.frameAt(arc->start);
        search.planeNormal = support->closest.normal * frame.axes;
        search.planeOffset =
            dot(search.planeNormal, frame.toLocal(arc->position(arc->start))) - radius + allowance(*support);
    }

    double from = arc->start;
    double span = arc->end - from;
    for (int slice = 0; slice < maxSlices; ++slice) {
        const double to = std::min(from + span, arc->end);
        const Aabb box = obstacle.localBounds(*arc, from, to);
        const bool divisible = maxOf(box.max - box.min) > 2 * radius;
        parts.clear();
        if (!obstacle.surface->findParts(box, radius * (1 + maxSlop), divisible ? maxPartsPerSlice : noId, parts) &&
            divisible) {
            span = (to - from) / 3;
            continue;
        }
        for (const Id part : parts) {
            if (search.planeNormal != Vec(0) &&
                obstacle.surface->support(part, search.planeNormal) <= search.planeOffset)
                continue;
            searchPart(search, part, from, std::min(to, arc->end));
        }
        if (to >= arc->end) return;
        from = to;
        span *= 2;
    }
    stopAt(from);
}

/// Whether the part is flush with a support, where the ball is at `time`. The joint between the two is no bump.
bool ImpactFinder::joinsSupport(const Obstacle& obstacle, Id part, double time) const {
    if (supports.empty()) return false;
    const Vec position = arc->position(time);
    const ClosestPoint closest = obstacle.closest(part, position, time);
    const double slop = obstacle.slop(radius);
    return closest.distance <= radius + slop &&
           std::any_of(supports.begin(), supports.end(), [&](const SurfaceContact& support) {
               return areFlush(support.obstacle->closestOn(support.patch, position, time).normal, closest.normal,
                               radius, slop);
           });
}

/// Whether a support leads on to the part by a smooth bend, where the ball is at `time`.
bool ImpactFinder::bendsSmoothlyInto(const Search& search, Id part, double time) const {
    const Obstacle& obstacle = search.obstacle;
    const Id region = obstacle.surface->smoothing(part, Feature(0)).region;
    const Vec position = arc->position(time);
    return std::any_of(supports.begin(), supports.end(), [&](const SurfaceContact& support) {
        if (support.id != search.id || !support.smoothing.smooth || support.smoothing.region != region) return false;
        const double cosine = dot(obstacle.closest(part, position, time).normal,
                                  obstacle.closestOn(support.patch, position, time).normal);
        return cosine >= support.smoothing.minCosine && !obstacle.surface->creased(support.patch.part, part);
    });
}

/// A facet that is smoothly joined to a support ends the arc once the ball has sunk into it, with no impact.
/// Returns false for any other part.
bool ImpactFinder::searchSmoothPart(const Search& search, Id part, double from, double to) {
    const Obstacle& obstacle = search.obstacle;
    const Id region = obstacle.surface->smoothing(part, Feature(0)).region;
    const SurfaceContact* joined = nullptr;
    bool own = false;
    for (const SurfaceContact& support : supports) {
        if (support.id != search.id) continue;
        if (support.patch.part == part && !support.patch.isPlane()) return true;
        own = own || support.patch.part == part;
        if (joined == nullptr && (own || (support.smoothing.smooth && support.smoothing.region == region)))
            joined = &support;
    }
    if (joined == nullptr) return false;
    const double allowed = allowance(*joined);
    const bool slow = joined->smoothing.curved && allowed == obstacle.slop(radius) && allowed < maxSlop * radius;
    if (slow && !own) return false;

    // A slow ball has no energy to spare for being lifted out again.
    const ImpactTime sunk = timeOfImpact(*arc, radius - (slow ? allowed / 1000 : allowed), obstacle, part, from, to);
    const bool smooth = !sunk.hit || (!slow && bendsSmoothlyInto(search, part, sunk.time));
    if (smooth || own) stopAt(sunk.time, smooth ? NextImpact{} : NextImpact{search.id, part});
    return smooth || own;
}

void ImpactFinder::searchPart(const Search& search, Id part, double from, double to) {
    const Obstacle& obstacle = search.obstacle;
    if (search.support != nullptr && searchSmoothPart(search, part, from, to)) return;
    // Two triangles that share the edge on which the ball rolls are flush from the start.
    bool flush = search.support != nullptr && joinsSupport(obstacle, part, from);
    ImpactTime impact;
    if (!flush) {
        impact = timeOfImpact(*arc, radius, obstacle, part, from, to);
        flush = impact.time < never && joinsSupport(obstacle, part, impact.time);
    }
    if (flush) impact = timeOfImpact(*arc, radius - obstacle.slop(radius), obstacle, part, from, to);
    stopAt(impact.time, impact.hit ? NextImpact{search.id, part} : NextImpact{});
}

} // namespace deuce::detail::physics
