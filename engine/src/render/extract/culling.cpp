#include "render/extract/culling.hpp"

#include "base/compiler.hpp"
#include "base/parallel.hpp"

#include <cmath>

namespace deuce::detail {
namespace {

/// In pixels.
constexpr float maxTinyRadius = 1.25F;

/// The view's volume. At depth z it reaches `slope * z + halfSize` to each side.
struct Frustum {
    glm::vec3 eye;
    glm::mat3 axes;
    glm::vec2 slope{};
    glm::vec2 halfSize{};
    glm::vec2 secant{1}; ///< Turns a distance from a side into one across the view.
    float nearPlane = 0;
    float farPlane = maxFloat;
    float pointShare = 0; ///< The share of the way to the sides within which a point's centre is safe.
    float pointSlope = 0; ///< With `pointRadius`, the largest radius of a point impostor at each depth.
    float pointRadius = 0;
    float tinySlope = 0; ///< The same for a tiny one.
    float tinyRadius = 0;
};

Frustum frustumOf(const CullView& cullView, float margin, bool allowPoints) {
    const View& view = cullView.view;
    const glm::vec2 halfPixels = glm::vec2(view.size.width, view.size.height) / 2.0F;
    Frustum frustum{.eye = view.eye, .axes = view.axes};
    (view.orthographic ? frustum.halfSize : frustum.slope) = (halfPixels + margin) / view.focalLength;
    frustum.secant = {std::hypot(frustum.slope.x, 1.0F), std::hypot(frustum.slope.y, 1.0F)};
    frustum.nearPlane = cullView.forShadows && view.orthographic ? -maxFloat : view.nearPlane;
    if (view.farPlane > 0) frustum.farPlane = view.farPlane;
    const float shorter = std::min(halfPixels.x, halfPixels.y);
    frustum.pointShare = allowPoints ? 0.9999F * shorter / (shorter + margin) : 0;
    (view.orthographic ? frustum.pointRadius : frustum.pointSlope) =
        (cullView.maxPointSize / 2 - 1) / view.focalLength / std::max(frustum.secant.x, frustum.secant.y);
    (view.orthographic ? frustum.tinyRadius : frustum.tinySlope) = maxTinyRadius / view.focalLength;
    return frustum;
}

/// What the float pass hands to the byte pass. Two passes of one width each vectorise far better than one of both.
constexpr std::int32_t unseen = 0;
constexpr std::int32_t seen = 1;
constexpr std::int32_t seenAsPoint = 2;
constexpr std::int32_t seenAsTinyPoint = 3;

/// The bits of a float, ordered as its value is, so that a vector loop can take minima exactly.
std::int32_t ordered(std::int32_t bits) { return bits ^ ((bits >> 31) & 0x7FFFFFFF); }
std::int32_t orderOf(float value) { return ordered(bitCast<std::int32_t>(value)); }
float valueOf(std::int32_t order) { return bitCast<float>(ordered(order)); }

DEUCE_VECTORISED DepthRange testSpheres(const WorldBounds& __restrict bounds, std::size_t count, const Frustum frustum,
                                        std::int32_t* __restrict visibility) {
    std::int32_t nearest = orderOf(maxFloat);
    std::int32_t nearestBack = orderOf(maxFloat);
    std::int32_t farthest = orderOf(-maxFloat);
    for (std::size_t slot = 0; slot < count; ++slot) {
        const glm::vec3 offset = glm::vec3(bounds.x[slot], bounds.y[slot], bounds.z[slot]) - frustum.eye;
        const float radius = bounds.radius[slot];
        const float across = std::abs(glm::dot(offset, frustum.axes[0]));
        const float up = std::abs(glm::dot(offset, frustum.axes[1]));
        const float depth = glm::dot(offset, frustum.axes[2]);
        const float front = depth - radius;
        const float back = depth + radius;
        const float side = frustum.slope.x * depth + frustum.halfSize.x;
        const float top = frustum.slope.y * depth + frustum.halfSize.y;
        // Each mask is all ones or all zeros, so the loop has no branch.
        const auto mask = [](bool holds) { return -static_cast<std::int32_t>(holds); };
        const std::int32_t inView = mask(radius > 0) & mask(across - side <= radius * frustum.secant.x) &
                                    mask(up - top <= radius * frustum.secant.y) & mask(back > frustum.nearPlane) &
                                    mask(front < frustum.farPlane) & mask(back < maxFloat);
        const std::int32_t fitsPoint = mask(across < side * frustum.pointShare) & mask(up < top * frustum.pointShare) &
                                       mask(front > frustum.nearPlane) & mask(back < frustum.farPlane) &
                                       mask(radius < frustum.pointSlope * front + frustum.pointRadius);
        const std::int32_t isTiny = fitsPoint & mask(radius < frustum.tinySlope * depth + frustum.tinyRadius);
        visibility[slot] = inView & (seen - fitsPoint - isTiny);
        nearest = std::min(nearest, (orderOf(front) & inView) | (orderOf(maxFloat) & ~inView));
        nearestBack = std::min(nearestBack, (orderOf(back) & inView) | (orderOf(maxFloat) & ~inView));
        farthest = std::max(farthest, (orderOf(back) & inView) | (orderOf(-maxFloat) & ~inView));
    }
    return {valueOf(nearest), valueOf(nearestBack), valueOf(farthest)};
}

DEUCE_VECTORISED void chooseQueues(const std::int32_t* __restrict visibility, const std::uint8_t* __restrict traits,
                                   std::size_t count, RenderQueue* __restrict queues) {
    for (std::size_t slot = 0; slot < count; ++slot) {
        const auto outcome = static_cast<std::uint8_t>(visibility[slot]);
        RenderQueue queue = outcome == seenAsPoint ? RenderQueue::Point : RenderQueue::Opaque;
        queue = outcome == seenAsTinyPoint ? RenderQueue::TinyPoint : queue;
        queue = (traits[slot] & trait::nonUniformScale) != 0 ? RenderQueue::Opaque : queue;
        queue = (traits[slot] & trait::mirrored) != 0 ? RenderQueue::Mirrored : queue;
        queue = (traits[slot] & trait::translucent) != 0 ? RenderQueue::Transparent : queue;
        queues[slot] = outcome == unseen ? RenderQueue::Culled : queue;
    }
}

} // namespace

DepthRange cullBlock(const NodeBlock& block, const CullView& cullView, float margin, bool allowPoints,
                     RenderQueue* queues) {
    Column<std::int32_t> visibility;
    const DepthRange depths =
        testSpheres(block.bounds, block.used, frustumOf(cullView, margin, allowPoints), visibility.data());
    chooseQueues(visibility.data(), block.bounds.traits.data(), block.used, queues);
    return depths;
}

} // namespace deuce::detail
