#include "render/extract/shadow_fit.hpp"

#include "base/parallel.hpp"
#include "render/frame/batch_traits.hpp"
#include "scene/world_bounds.hpp"

#include <glm/common.hpp>

namespace deuce::detail {
namespace {

/// Texels across the view's height at the shapes that fill it. The filter is five wide, so this sets the softness.
constexpr float texelsInView = 400;
/// Texels may grow this much to take in the whole scene. Past that, the map keeps to what is near.
constexpr float maxCoarsening = 4;
constexpr int borderTexels = 8;
/// A second map must be this much finer than the first to be worth drawing.
constexpr double worthRefining = 2.5;
/// A crowd has this many shapes, and none of them more pixels than that in radius.
constexpr Index minCrowd = 2000;
constexpr double maxCrowdRadius = 8;
/// In pixels. A texel that is no larger does not show as a square, even with one bilinear read.
constexpr double maxBilinearTexel = 1.5;
constexpr double usableTexels = maxShadowMapSize - 2 * borderTexels - 2;

/// The shapes that a map need not cover.
struct Exclusions {
    /// The largest shape, if it cannot shadow itself. Any shadow that it casts or takes lies within the footprint of
    /// another, and leaving it out is what keeps a small ball's shadow sharp on a vast floor.
    Index ground = none;
    /// Along the sunlight, all in view has ended by here. A ball that fell off the world is soon past it.
    float beyond = -maxFloat;
};

Exclusions findExclusions(const NodeStore& store, const DrawList& seen, glm::vec3 eye, glm::vec3 sunlight) {
    Exclusions excluded;
    float largest = 0;
    for (Index index = 0; index < store.blocks.size(); ++index) {
        const NodeBlock& block = *store.blocks[index];
        for (Index slot = 0; slot < block.used; ++slot) {
            const float radius = block.bounds.radius[slot];
            if (seen.blockList(index).queues[slot] != RenderQueue::Culled) {
                excluded.beyond =
                    std::max(excluded.beyond, glm::dot(block.bounds.centre(slot) - eye, sunlight) + radius);
            }
            if (radius <= largest) continue;
            largest = radius;
            excluded.ground = store.batchKeys[block.batchKey[slot]].geometry->convex ? index * blockSize + slot : none;
        }
    }
    return excluded;
}

ShadowFit::CasterStats measureBlock(const NodeBlock& block, Index firstNode, const BlockList& seen, glm::vec3 eye,
                                    const glm::mat3& sun, const Exclusions& excluded) {
    ShadowFit::CasterStats stats;
    for (Index slot = 0; slot < block.used; ++slot) {
        const float radius = block.bounds.radius[slot];
        const glm::vec3 centre = (block.bounds.centre(slot) - eye) * sun;
        const float distance = std::max(glm::length(centre), radius);
        if (!(radius > 0 && distance < maxFloat)) continue;
        if (firstNode + slot == excluded.ground || centre.z - radius > excluded.beyond) continue;
        // By area on the screen, and nearness. What is out of view counts a little, as its shadow may be in view.
        const bool inView = seen.queues[slot] != RenderQueue::Culled;
        const double nearness = 1.0 / distance;
        const double weight = (inView ? 1 : 1e-3) * radius * radius * nearness * nearness * nearness;
        stats.add({glm::vec2(centre) - radius, glm::vec2(centre) + radius, inView ? radius : maxFloat, radius, 1,
                   inView ? distance : maxFloat, centre, weight, weight * distance, weight * glm::dvec3(centre)});
    }
    return stats;
}

bool showsLitShapes(const DrawList& seen) {
    const auto lit = [&](const Batch& batch) { return isLit(*batch.key); };
    return std::any_of(seen.opaqueBatches().begin(), seen.opaqueBatches().end(), lit) ||
           std::any_of(seen.transparentBatches().begin(), seen.transparentBatches().end(), lit);
}

double pixelLength(const View& camera, double distance) {
    return (camera.orthographic ? 1 : distance) / camera.focalLength;
}

/// The texel that makes shadows look soft at that distance.
double softTexel(const View& camera, double distance) {
    return camera.size.height * (camera.orthographic ? 1 : distance) / camera.focalLength / texelsInView;
}

/// As much of the measured shapes as a map can hold about `focus`.
View mapAround(const ShadowFit::CasterStats& all, glm::dvec3 focus, double wanted, glm::vec3 cameraEye,
               const glm::mat3& sun) {
    // Texels come in fixed sizes and lie on a grid fixed to the world, so that still shadows do not shimmer.
    const double texel = std::exp2(std::ceil(2 * std::log2(wanted)) / 2);
    const glm::dvec2 min(all.min);
    const glm::dvec2 max(all.max);
    const glm::dvec2 span = glm::min(max - min, usableTexels * texel);
    const glm::dvec2 start = glm::max(min, glm::min(glm::dvec2(focus) - span / 2.0, max - span));
    const glm::dvec3 eye = glm::dvec3(cameraEye) * glm::dmat3(sun);
    const glm::dvec2 corner = glm::floor((start + glm::dvec2(eye)) / texel) - double{borderTexels};
    const glm::dvec2 texels = glm::ceil(span / texel) + (2.0 * borderTexels + 1);
    return {.eye = glm::dmat3(sun) * glm::dvec3((corner + texels / 2.0) * texel, eye.z + focus.z),
            .axes = sun,
            .size = {static_cast<int>(texels.x), static_cast<int>(texels.y)},
            .orthographic = true,
            .focalLength = static_cast<float>(1 / texel)};
}

} // namespace

void ShadowFit::CasterStats::add(const CasterStats& more) {
    min = glm::min(min, more.min);
    max = glm::max(max, more.max);
    smallestRadius = std::min(smallestRadius, more.smallestRadius);
    largestRadius = std::max(largestRadius, more.largestRadius);
    count += more.count;
    if (more.nearestDistance < nearestDistance) {
        nearestDistance = more.nearestDistance;
        nearestCentre = more.nearestCentre;
    }
    weight += more.weight;
    weightedDistance += more.weightedDistance;
    weightedCentre += more.weightedCentre;
}

ShadowViews ShadowFit::fit(const NodeStore& store, const DrawList& seen, const View& camera, glm::vec3 sunlight) {
    if (!showsLitShapes(seen)) return {};
    const glm::mat3 sun(lookAtBasis(sunlight, {0, 1, 0}));
    const Exclusions excluded = findExclusions(store, seen, camera.eye, sun[2]);
    groundNode = excluded.ground;
    blockStats.resize(store.blocks.size());
    forEachInParallel(blockStats.size(), minParallelBlocks, [&](std::size_t index) {
        blockStats[index] =
            measureBlock(*store.blocks[index], index * blockSize, seen.blockList(index), camera.eye, sun, excluded);
    });
    CasterStats all;
    for (const CasterStats& part : blockStats) all.add(part);
    if (!(all.weight > 0)) return {};

    const auto sharpEnough = [&](double soft) { return std::clamp(all.smallestRadius / 4.0, soft / 3, soft); };
    const double soft = softTexel(camera, all.weightedDistance / all.weight);
    const glm::dvec2 extent = glm::dvec2(all.max) - glm::dvec2(all.min);
    const double covering = std::min(std::max(extent.x, extent.y) / usableTexels, soft * maxCoarsening);
    const double coarse = std::max(sharpEnough(soft), covering);
    const auto whole = [&](double texel) {
        return mapAround(all, all.weightedCentre / all.weight, texel, camera.eye, sun);
    };
    // One bilinear read of texels that are twice as large is about as soft as the wide filter, at a ninth of the reads.
    const double pixel = pixelLength(camera, all.nearestDistance);
    if (all.count >= minCrowd && all.largestRadius <= maxCrowdRadius * pixel && coarse <= maxBilinearTexel * pixel)
        return {{whole(std::min(2 * coarse, maxBilinearTexel * pixel))}, true};

    ShadowViews views{{whole(coarse)}};
    const double fine = sharpEnough(softTexel(camera, all.nearestDistance));
    if (all.nearestDistance < maxFloat && fine * worthRefining < coarse) {
        views.cascades[1] = mapAround(all, all.nearestCentre, fine, camera.eye, sun);
    }
    return views;
}

} // namespace deuce::detail
