#include "render/extract/culling.hpp"

#include "base/parallel.hpp"

#include <bit>
#include <cmath>

namespace deuce::detail {
namespace {

/// In pixels.
constexpr float largestSpeckRadius = 1.25F;

/// The view's volume. At depth z it reaches `slope * z + reach` to each side.
struct Frustum {
    glm::vec3 eye;
    glm::mat3 axes;
    glm::vec2 slope{};
    glm::vec2 reach{};
    glm::vec2 secant{1}; ///< Turns a distance from a side into one across the view.
    float nearPlane = 0;
    float farPlane = endless;
    float dotShare = 0; ///< The share of the way to the sides within which a point's centre is safe.
    float dotSlope = 0; ///< With `dotReach`, the largest radius of a dot at each depth.
    float dotReach = 0;
    float speckSlope = 0; ///< The same for a speck.
    float speckReach = 0;
};

Frustum frustumOf(const Sight& sight, float margin, bool allowDots) {
    const View& view = sight.view;
    const glm::vec2 halfPixels = glm::vec2(view.size.width, view.size.height) / 2.0F;
    Frustum frustum{.eye = view.eye, .axes = view.axes};
    (view.orthographic ? frustum.reach : frustum.slope) = (halfPixels + margin) / view.focalLength;
    frustum.secant = {std::hypot(frustum.slope.x, 1.0F), std::hypot(frustum.slope.y, 1.0F)};
    frustum.nearPlane = sight.ofSun ? -endless : view.nearPlane;
    if (view.farPlane > 0) frustum.farPlane = view.farPlane;
    const float shorter = std::min(halfPixels.x, halfPixels.y);
    frustum.dotShare = allowDots ? 0.9999F * shorter / (shorter + margin) : 0;
    (view.orthographic ? frustum.dotReach : frustum.dotSlope) =
        (sight.widestDot / 2 - 1) / view.focalLength / std::max(frustum.secant.x, frustum.secant.y);
    (view.orthographic ? frustum.speckReach : frustum.speckSlope) = largestSpeckRadius / view.focalLength;
    return frustum;
}

/// What the float pass hands to the byte pass. Two passes of one width each vectorise far better than one of both.
constexpr std::int32_t unseen = 0;
constexpr std::int32_t seen = 1;
constexpr std::int32_t seenAsDot = 2;
constexpr std::int32_t seenAsSpeck = 3;

/// The bits of a float, ordered as its value is, so that a vector loop can take minima exactly.
std::int32_t ordered(std::int32_t bits) { return bits ^ ((bits >> 31) & 0x7FFFFFFF); }
std::int32_t orderOf(float value) { return ordered(std::bit_cast<std::int32_t>(value)); }
float valueOf(std::int32_t order) { return std::bit_cast<float>(ordered(order)); }

DEUCE_VECTORISED Depths testSpheres(const WorldBounds& __restrict placed, std::size_t count, const Frustum frustum,
                                    std::int32_t* __restrict verdicts) {
    std::int32_t nearest = orderOf(endless);
    std::int32_t nearestBack = orderOf(endless);
    std::int32_t farthest = orderOf(-endless);
    for (std::size_t slot = 0; slot < count; ++slot) {
        const glm::vec3 offset = glm::vec3(placed.x[slot], placed.y[slot], placed.z[slot]) - frustum.eye;
        const float radius = placed.radius[slot];
        const float across = std::abs(glm::dot(offset, frustum.axes[0]));
        const float up = std::abs(glm::dot(offset, frustum.axes[1]));
        const float depth = glm::dot(offset, frustum.axes[2]);
        const float front = depth - radius;
        const float back = depth + radius;
        const float side = frustum.slope.x * depth + frustum.reach.x;
        const float top = frustum.slope.y * depth + frustum.reach.y;
        // Each mask is all ones or all zeros, so the loop has no branch.
        const auto mask = [](bool holds) { return -static_cast<std::int32_t>(holds); };
        const std::int32_t inSight = mask(radius > 0) & mask(across - side <= radius * frustum.secant.x) &
                                     mask(up - top <= radius * frustum.secant.y) & mask(back > frustum.nearPlane) &
                                     mask(front < frustum.farPlane) & mask(back < endless);
        const std::int32_t fitsDot = mask(across < side * frustum.dotShare) & mask(up < top * frustum.dotShare) &
                                     mask(front > frustum.nearPlane) & mask(back < frustum.farPlane) &
                                     mask(radius < frustum.dotSlope * front + frustum.dotReach);
        const std::int32_t isSpeck = fitsDot & mask(radius < frustum.speckSlope * depth + frustum.speckReach);
        verdicts[slot] = inSight & (seen - fitsDot - isSpeck);
        nearest = std::min(nearest, (orderOf(front) & inSight) | (orderOf(endless) & ~inSight));
        nearestBack = std::min(nearestBack, (orderOf(back) & inSight) | (orderOf(endless) & ~inSight));
        farthest = std::max(farthest, (orderOf(back) & inSight) | (orderOf(-endless) & ~inSight));
    }
    return {valueOf(nearest), valueOf(nearestBack), valueOf(farthest)};
}

DEUCE_VECTORISED void chooseRoutes(const std::int32_t* __restrict verdicts, const std::uint8_t* __restrict traits,
                                   std::size_t count, Route* __restrict routes) {
    for (std::size_t slot = 0; slot < count; ++slot) {
        const auto verdict = static_cast<std::uint8_t>(verdicts[slot]);
        Route route = verdict == seenAsDot ? Route::Dot : Route::Solid;
        route = verdict == seenAsSpeck ? Route::Speck : route;
        route = (traits[slot] & trait::nonUniformScale) != 0 ? Route::Solid : route;
        route = (traits[slot] & trait::mirrored) != 0 ? Route::Mirrored : route;
        route = (traits[slot] & trait::translucent) != 0 ? Route::Clear : route;
        routes[slot] = verdict == unseen ? Route::Culled : route;
    }
}

} // namespace

Depths cullBlock(const NodeBlock& block, const Sight& sight, float margin, bool allowDots, Route* routes) {
    Column<std::int32_t> verdicts;
    const Depths depths = testSpheres(block.bounds, block.used, frustumOf(sight, margin, allowDots), verdicts.data());
    chooseRoutes(verdicts.data(), block.bounds.traits.data(), block.used, routes);
    return depths;
}

} // namespace deuce::detail
