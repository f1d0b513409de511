#include "dynamics/pile/pile_walls.hpp"

namespace deuce::detail::physics {
namespace {

/// For one obstacle. A ball near more parts than this moves no farther than the first that is left out.
constexpr std::size_t maxWallParts = 24;
/// In radii. A part that rises less than this above a nearer part's plane needs no wall of its own.
constexpr double hiddenWithin = 0.004;
/// Each round moves the ball out of every wall once. A square corner needs one, and a sharp one several.
constexpr int maxWallRounds = 16;

} // namespace

/// `local` is in the obstacle's own space.
void PileWalls::add(const Environment& environment, Id id, const Query& ball, const Candidate& local) {
    const Obstacle& obstacle = environment.obstacles[id];
    const Frame start = obstacle.frameAt(ball.since);
    const Frame end = obstacle.frameAt(environment.stepEnd);
    const Vec point = start.toLocal(ball.position);
    const Concavity concavity = obstacle.surface->concavity(local.closest, point);
    const double offset = dot(point, local.closest.normal) - local.closest.distance + ball.radius;
    // Near the axis of a funnel, the far side is within reach too.
    const int sides = concavity.axial && concavity.strength > 0 && length(concavity.offset) < ball.reach ? 4 : 1;
    Vec normal = local.closest.normal;
    for (int side = 0; side < sides; ++side, normal = {-normal.z, normal.y, normal.x}) {
        const double startGap = dot(point, normal) - offset;
        const double endGap = dot(end.toLocal(ball.position), normal) - offset;
        const Vec worldNormal = end.axes * normal;
        Vec velocity = obstacle.velocityAt(ball.position - ball.radius * worldNormal, ball.since);
        // The plane is taken as it will be at the end, and moved along its normal so as to get there.
        if (const double span = environment.stepEnd - ball.since; obstacle.turns() && span > 1e-6 * environment.dt) {
            velocity = tangential(velocity, worldNormal) + (startGap - endGap) / span * worldNormal;
        }
        const Id key = ~(((id * 0x9E3779B1U) + 4 * local.part + side) & 0x7FFFFFFFU);
        walls.push_back({id,
                         {local.part, local.closest.feature},
                         key,
                         worldNormal,
                         startGap,
                         endGap,
                         velocity,
                         concavity.strength > 0 && side == 0});
    }
}

void PileWalls::findParts(const Environment& environment, Id id, Query& ball) {
    const Obstacle& obstacle = environment.obstacles[id];
    const Surface& surface = *obstacle.surface;
    const Vec point = obstacle.frameAt(ball.since).toLocal(ball.position);
    const double range =
        ball.radius + ball.reach + 1.2 * environment.dt * length(obstacle.velocityAt(ball.position, ball.since));
    parts.clear();
    candidates.clear();
    surface.findParts({point, point}, range, noId, parts);
    for (const Id part : parts) {
        const ClosestPoint closest = surface.closest(part, point);
        if (closest.distance <= range) candidates.push_back({part, closest});
    }
    // Nearest first. Each hides the parts behind its plane, whose edges would otherwise trip a rolling ball.
    for (std::size_t kept = 0; !candidates.empty(); ++kept) {
        Candidate nearest = *std::min_element(candidates.begin(), candidates.end(),
                                              [](const Candidate& first, const Candidate& second) {
                                                  return first.closest.distance < second.closest.distance;
                                              });
        if (kept == maxWallParts) {
            ball.reach = std::min(ball.reach, std::max(nearest.closest.distance - ball.radius, 0.0) + ball.radius / 16);
            return;
        }
        if (kept > 0 && !surface.isFace(nearest.closest.feature)) {
            // A face that rises ahead of the ball is met on its face, and not on its edge.
            const ClosestPoint face = surface.closestOnFace(nearest.part, point);
            if (face.distance >= (1 - hiddenWithin) * ball.radius &&
                surface.smoothing(nearest.part, nearest.closest.feature).smooth)
                nearest.closest = face;
        }
        add(environment, id, ball, nearest);
        const double offset =
            dot(point, nearest.closest.normal) - nearest.closest.distance + hiddenWithin * ball.radius;
        std::erase_if(candidates, [&](const Candidate& other) {
            return other.part == nearest.part || surface.support(other.part, nearest.closest.normal) <= offset;
        });
    }
}

void PileWalls::find(const Environment& environment, Query& ball) {
    const auto gather = [&] {
        nearby.clear();
        environment.obstacles.forEachOverlapping(Aabb::around(ball.position, Vec(ball.radius + ball.reach)),
                                                 [&](Id id) { nearby.push_back(id); });
    };
    gather();
    double push = 0;
    for (const Id id : nearby)
        push = std::max(push, environment.dt * length(environment.obstacles[id].velocityAt(ball.position, ball.since)));
    if (push > ball.radius / 4) {
        // A ball can be driven out of a corner faster than either wall moves.
        ball.reach += 2 * push;
        gather();
    }
    for (const Id id : nearby) findParts(environment, id, ball);
}

void PileWalls::keepInside(const Environment& environment, const Query& ball, std::span<const Wall> walls, Vec& moved,
                           Vec& velocity) {
    moved = limited(moved, ball.reach);
    const auto measure = [&](const Wall& wall) {
        if (!wall.concave) return ClosestPoint{wall.normal, wall.endGap + dot(wall.normal, moved)};
        const ClosestPoint closest =
            environment.obstacles[wall.id].closestOn(wall.patch, ball.position + moved, environment.stepEnd);
        return ClosestPoint{closest.normal, closest.distance - ball.radius};
    };
    for (int round = 0; round < maxWallRounds; ++round) {
        double worst = 0;
        for (const Wall& wall : walls) {
            const ClosestPoint gap = measure(wall);
            if (gap.distance >= 0) continue;
            moved -= gap.distance * gap.normal;
            worst = std::max(worst, -gap.distance);
            if (wall.concave) velocity -= std::min(dot(velocity - wall.surfaceVelocity, gap.normal), 0.0) * gap.normal;
        }
        if (worst <= 1e-4 * ball.radius) return;
    }
    // In a sharp corner the rounds may not be enough. Such a ball stays where it was on the obstacle.
    for (const Wall& wall : walls) {
        if (measure(wall).distance >= std::min(wall.startGap, -ball.radius / 4)) continue;
        const Obstacle& obstacle = environment.obstacles[wall.id];
        const Frame end = obstacle.frameAt(environment.stepEnd);
        moved = end.origin + end.axes * obstacle.frameAt(ball.since).toLocal(ball.position) - ball.position;
    }
}

} // namespace deuce::detail::physics
