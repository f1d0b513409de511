#include "draw_list/shadow_fit.hpp"

#include "base/parallel.hpp"
#include "draw_list/look_traits.hpp"
#include "scene/placements.hpp"

#include <glm/common.hpp>

namespace deuce::detail {
namespace {

/// Texels across the view's height at the shapes that fill it. The filter is five wide, so this sets the softness.
constexpr float texelsInView = 400;
/// Texels may grow this much to take in the whole scene. Past that, the map keeps to what is near.
constexpr float mostCoarsening = 4;
constexpr int borderTexels = 8;

/// The largest shape, if it cannot shadow itself. Any shadow that it casts or takes lies within the footprint of
/// another shape, so the map need not cover it: that is what keeps a small ball's shadow sharp on a vast floor.
Index groundOf(const NodeStore& store) {
    Index ground = none;
    float largest = 0;
    for (Index index = 0; index < store.blocks.size(); ++index) {
        const NodeBlock& block = *store.blocks[index];
        for (Index slot = 0; slot < block.used; ++slot) {
            if (block.placed.radius[slot] <= largest) continue;
            largest = block.placed.radius[slot];
            ground = store.looks[block.look[slot]].geometry->convex ? index * blockSize + slot : none;
        }
    }
    return ground;
}

ShadowFit::Survey surveyBlock(const NodeBlock& block, const BlockList& seen, const View& camera, const glm::mat3& sun,
                              Index skippedSlot) {
    ShadowFit::Survey survey;
    for (Index slot = 0; slot < block.used; ++slot) {
        const float radius = block.placed.radius[slot];
        const glm::vec3 centre = (block.placed.centre(slot) - camera.eye) * sun;
        const float distance = std::max(glm::length(centre), radius);
        if (!(radius > 0 && distance < endless) || slot == skippedSlot) continue;
        survey.least = glm::min(survey.least, glm::vec2(centre) - radius);
        survey.most = glm::max(survey.most, glm::vec2(centre) + radius);
        // By area on the screen, and nearness. What is out of sight counts a little, as its shadow may be in sight.
        const bool inSight = seen.routes[slot] != Route::Culled;
        const double nearness = 1.0 / distance;
        const double weight = (inSight ? 1 : 1e-3) * radius * radius * nearness * nearness * nearness;
        if (inSight) survey.smallestRadius = std::min(survey.smallestRadius, radius);
        survey.weight += weight;
        survey.weightedDistance += weight * distance;
        survey.weightedCentre += weight * glm::dvec3(centre);
    }
    return survey;
}

bool showsLitShapes(const DrawList& seen, const LookTable& looks) {
    const auto lit = [&](const Batch& batch) { return isLit(looks[batch.look]); };
    return std::any_of(seen.solidBatches().begin(), seen.solidBatches().end(), lit) ||
           std::any_of(seen.clearBatches().begin(), seen.clearBatches().end(), lit);
}

} // namespace

std::optional<View> ShadowFit::fit(const NodeStore& store, const DrawList& seen, const View& camera,
                                   glm::vec3 sunlight) {
    if (!showsLitShapes(seen, store.looks)) return std::nullopt;
    const glm::mat3 sun(axesFacing(sunlight, {0, 1, 0}));
    const Index ground = groundOf(store);
    surveys.resize(store.blocks.size());
    forEachInParallel(surveys.size(), blocksWorthThreads, [&](std::size_t index) {
        const Index skipped = ground / blockSize == index ? NodeStore::slot(ground) : none;
        surveys[index] = surveyBlock(*store.blocks[index], seen.blockList(index), camera, sun, skipped);
    });
    Survey all;
    for (const Survey& part : surveys) {
        all = {glm::min(all.least, part.least),
               glm::max(all.most, part.most),
               std::min(all.smallestRadius, part.smallestRadius),
               all.weight + part.weight,
               all.weightedDistance + part.weightedDistance,
               all.weightedCentre + part.weightedCentre};
    }
    if (!(all.weight > 0)) return std::nullopt;

    const glm::dvec3 focus = all.weightedCentre / all.weight;
    const double distance = camera.orthographic ? 1 : all.weightedDistance / all.weight;
    const double soft = camera.size.height * distance / camera.focalLength / texelsInView;
    const double usable = widestShadowMap - 2 * borderTexels - 2;
    const glm::dvec2 extent = glm::dvec2(all.most) - glm::dvec2(all.least);
    const double covering = std::min(std::max(extent.x, extent.y) / usable, soft * mostCoarsening);
    const double wanted = std::max({std::min(soft, all.smallestRadius / 4.0), soft / 3, covering});
    // Texels come in fixed sizes and lie on a grid fixed to the world, so that still shadows do not shimmer.
    const double texel = std::exp2(std::ceil(2 * std::log2(wanted)) / 2);

    const glm::dvec2 span = glm::min(extent, usable * texel);
    const glm::dvec2 start =
        glm::max(glm::dvec2(all.least), glm::min(glm::dvec2(focus) - span / 2.0, glm::dvec2(all.most) - span));
    const glm::dvec3 eye = glm::dvec3(camera.eye) * glm::dmat3(sun);
    const glm::dvec2 corner = glm::floor((start + glm::dvec2(eye)) / texel) - double{borderTexels};
    const glm::dvec2 texels = glm::ceil(span / texel) + (2.0 * borderTexels + 1);
    return View{.eye = glm::dmat3(sun) * glm::dvec3((corner + texels / 2.0) * texel, eye.z + focus.z),
                .axes = sun,
                .size = {static_cast<int>(texels.x), static_cast<int>(texels.y)},
                .orthographic = true,
                .focalLength = static_cast<float>(1 / texel)};
}

} // namespace deuce::detail
