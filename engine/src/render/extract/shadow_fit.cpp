#include "render/extract/shadow_fit.hpp"

#include "base/parallel.hpp"
#include "render/extract/look_traits.hpp"
#include "scene/world_bounds.hpp"

#include <glm/common.hpp>

namespace deuce::detail {
namespace {

/// Texels across the view's height at the shapes that fill it. The filter is five wide, so this sets the softness.
constexpr float texelsInView = 400;
/// Texels may grow this much to take in the whole scene. Past that, the map keeps to what is near.
constexpr float mostCoarsening = 4;
constexpr int borderTexels = 8;
/// A second map must be this much finer than the first to be worth drawing.
constexpr double worthRefining = 2.5;
constexpr double usableTexels = widestShadowMap - 2 * borderTexels - 2;

/// The shapes that a map need not cover.
struct Needless {
    /// The largest shape, if it cannot shadow itself. Any shadow that it casts or takes lies within the footprint of
    /// another, and leaving it out is what keeps a small ball's shadow sharp on a vast floor.
    Index ground = none;
    /// Along the sunlight, all in sight has ended by here. A ball that fell off the world is soon past it.
    float beyond = -endless;
};

Needless needlessShapes(const NodeStore& store, const DrawList& seen, glm::vec3 eye, glm::vec3 sunlight) {
    Needless needless;
    float largest = 0;
    for (Index index = 0; index < store.blocks.size(); ++index) {
        const NodeBlock& block = *store.blocks[index];
        for (Index slot = 0; slot < block.used; ++slot) {
            const float radius = block.bounds.radius[slot];
            if (seen.blockList(index).routes[slot] != Route::Culled) {
                needless.beyond =
                    std::max(needless.beyond, glm::dot(block.bounds.centre(slot) - eye, sunlight) + radius);
            }
            if (radius <= largest) continue;
            largest = radius;
            needless.ground = store.batchKeys[block.batchKey[slot]].geometry->convex ? index * blockSize + slot : none;
        }
    }
    return needless;
}

ShadowFit::Survey surveyBlock(const NodeBlock& block, Index firstNode, const BlockList& seen, glm::vec3 eye,
                              const glm::mat3& sun, const Needless& needless) {
    ShadowFit::Survey survey;
    for (Index slot = 0; slot < block.used; ++slot) {
        const float radius = block.bounds.radius[slot];
        const glm::vec3 centre = (block.bounds.centre(slot) - eye) * sun;
        const float distance = std::max(glm::length(centre), radius);
        if (!(radius > 0 && distance < endless)) continue;
        if (firstNode + slot == needless.ground || centre.z - radius > needless.beyond) continue;
        // By area on the screen, and nearness. What is out of sight counts a little, as its shadow may be in sight.
        const bool inSight = seen.routes[slot] != Route::Culled;
        const double nearness = 1.0 / distance;
        const double weight = (inSight ? 1 : 1e-3) * radius * radius * nearness * nearness * nearness;
        survey.add({glm::vec2(centre) - radius, glm::vec2(centre) + radius, inSight ? radius : endless,
                    inSight ? distance : endless, centre, weight, weight * distance, weight * glm::dvec3(centre)});
    }
    return survey;
}

bool showsLitShapes(const DrawList& seen, const BatchKeyTable& looks) {
    const auto lit = [&](const Batch& batch) { return isLit(looks[batch.look]); };
    return std::any_of(seen.solidBatches().begin(), seen.solidBatches().end(), lit) ||
           std::any_of(seen.clearBatches().begin(), seen.clearBatches().end(), lit);
}

/// The texel that makes shadows look soft at that distance.
double softTexel(const View& camera, double distance) {
    return camera.size.height * (camera.orthographic ? 1 : distance) / camera.focalLength / texelsInView;
}

/// As much of the surveyed shapes as a map can hold about `focus`.
View mapAround(const ShadowFit::Survey& all, glm::dvec3 focus, double wanted, glm::vec3 cameraEye,
               const glm::mat3& sun) {
    // Texels come in fixed sizes and lie on a grid fixed to the world, so that still shadows do not shimmer.
    const double texel = std::exp2(std::ceil(2 * std::log2(wanted)) / 2);
    const glm::dvec2 least(all.least);
    const glm::dvec2 most(all.most);
    const glm::dvec2 span = glm::min(most - least, usableTexels * texel);
    const glm::dvec2 start = glm::max(least, glm::min(glm::dvec2(focus) - span / 2.0, most - span));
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

void ShadowFit::Survey::add(const Survey& more) {
    least = glm::min(least, more.least);
    most = glm::max(most, more.most);
    smallestRadius = std::min(smallestRadius, more.smallestRadius);
    if (more.nearestDistance < nearestDistance) {
        nearestDistance = more.nearestDistance;
        nearestCentre = more.nearestCentre;
    }
    weight += more.weight;
    weightedDistance += more.weightedDistance;
    weightedCentre += more.weightedCentre;
}

ShadowViews ShadowFit::fit(const NodeStore& store, const DrawList& seen, const View& camera, glm::vec3 sunlight) {
    if (!showsLitShapes(seen, store.batchKeys)) return {};
    const glm::mat3 sun(lookAtBasis(sunlight, {0, 1, 0}));
    const Needless needless = needlessShapes(store, seen, camera.eye, sun[2]);
    surveys.resize(store.blocks.size());
    forEachInParallel(surveys.size(), minParallelBlocks, [&](std::size_t index) {
        surveys[index] =
            surveyBlock(*store.blocks[index], index * blockSize, seen.blockList(index), camera.eye, sun, needless);
    });
    Survey all;
    for (const Survey& part : surveys) all.add(part);
    if (!(all.weight > 0)) return {};

    const auto sharpEnough = [&](double soft) { return std::clamp(all.smallestRadius / 4.0, soft / 3, soft); };
    const double soft = softTexel(camera, all.weightedDistance / all.weight);
    const glm::dvec2 extent = glm::dvec2(all.most) - glm::dvec2(all.least);
    const double covering = std::min(std::max(extent.x, extent.y) / usableTexels, soft * mostCoarsening);
    const double coarse = std::max(sharpEnough(soft), covering);
    ShadowViews views{mapAround(all, all.weightedCentre / all.weight, coarse, camera.eye, sun)};

    const double fine = sharpEnough(softTexel(camera, all.nearestDistance));
    if (all.nearestDistance < endless && fine * worthRefining < coarse) {
        views[1] = mapAround(all, all.nearestCentre, fine, camera.eye, sun);
    }
    return views;
}

} // namespace deuce::detail
