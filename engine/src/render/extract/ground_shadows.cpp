#include "render/extract/ground_shadows.hpp"

#include "render/frame/batch_traits.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace deuce::detail {

namespace {

// The ground is drawn up to three times for each area, and once more. These limits keep that cheaper than what it
// saves.
constexpr std::size_t maxAreas = 3;
constexpr std::size_t maxGroundTriangles = 2000;
constexpr int minViewPixels = 200000;
constexpr double maxShadowedShare = 0.4;
constexpr Index maxNodes = 256;
/// How far the filter and the lift along the normal in shadow.glsl reach, in texels.
constexpr float lookupReach = 6;

struct OrientedBox {
    glm::vec3 centre;
    glm::mat3 halfAxes;
};

/// A box round the shape, `margin` larger on every side.
OrientedBox boxAround(const NodeStore& store, Index node, float margin) {
    const NodeBlock& block = store.block(node);
    const Index slot = NodeStore::slot(node);
    const Geometry& geometry = *store.batchKeys[block.batchKey[slot]].geometry;
    const Affine world = store.world(node);
    const bool isSkewed = (store.branch(block.parent[slot]).traits & trait::nonUniformScale) != 0;
    if (geometry.type == GeometryType::Billboard || isSkewed || !std::isnormal(glm::determinant(world.linear)) ||
        store.deformation(block, slot) != nullptr) {
        return {block.bounds.centre(slot), glm::mat3(block.bounds.radius[slot] + margin)};
    }
    OrientedBox box{block.bounds.centre(slot), world.linear};
    const glm::vec3 halfSize = glm::abs(geometry.halfExtent * block.size[slot]);
    for (int axis = 0; axis < 3; ++axis)
        box.halfAxes[axis] *= halfSize[axis] + margin / glm::length(world.linear[axis]);
    return box;
}

/// The screen's rectangle round the box's shadow, between the two largest faces of `ground`. Empty if that is
/// unbounded.
std::optional<PixelRect> shadowOn(const OrientedBox& ground, const OrientedBox& caster, glm::vec3 sunlight,
                                  const View& view) {
    int thinnest = 0;
    for (int axis = 1; axis < 3; ++axis) {
        if (glm::length(ground.halfAxes[axis]) < glm::length(ground.halfAxes[thinnest])) thinnest = axis;
    }
    const glm::vec3 up = ground.halfAxes[thinnest];
    const glm::vec2 size(view.size.width, view.size.height);
    glm::vec2 min(maxFloat);
    glm::vec2 max(-maxFloat);
    for (unsigned bits = 0; bits < 16; ++bits) {
        const auto sign = [bits](unsigned bit) { return (bits >> bit & 1U) != 0 ? 1.0F : -1.0F; };
        const glm::vec3 corner = caster.centre + caster.halfAxes * glm::vec3(sign(0), sign(1), sign(2));
        const float distance = glm::dot(ground.centre + sign(3) * up - corner, up) / glm::dot(sunlight, up);
        const std::optional<glm::vec2> pixel = view.project(corner + distance * sunlight);
        if (!pixel || !std::isfinite(pixel->x + pixel->y)) return std::nullopt;
        min = glm::min(min, {pixel->x, size.y - pixel->y});
        max = glm::max(max, {pixel->x, size.y - pixel->y});
    }
    return PixelRect{glm::clamp(min - 1.0F, glm::vec2(0), size), glm::clamp(max + 2.0F, glm::vec2(0), size)};
}

/// Joins areas that share a column, and then the nearest neighbours until there are few enough.
void mergeAreas(std::vector<PixelRect>& areas) {
    std::sort(areas.begin(), areas.end(),
              [](const PixelRect& one, const PixelRect& other) { return one.min.x < other.min.x; });
    const auto gapAfter = [&](std::size_t at) { return areas[at + 1].min.x - areas[at].max.x; };
    while (areas.size() > 1) {
        std::size_t nearest = 0;
        for (std::size_t at = 1; at + 1 < areas.size() && gapAfter(nearest) > 0; ++at) {
            if (gapAfter(at) < gapAfter(nearest)) nearest = at;
        }
        if (gapAfter(nearest) > 0 && areas.size() <= maxAreas) return;
        const PixelRect next = areas[nearest + 1];
        areas[nearest] = {glm::min(areas[nearest].min, next.min), glm::max(areas[nearest].max, next.max)};
        areas.erase(areas.begin() + static_cast<std::ptrdiff_t>(nearest) + 1);
    }
}

/// The shape's record, if it is drawn as opaque triangles or as a large sphere.
std::optional<Index> opaqueRecordOf(const BlockList& list, Index slot) {
    for (const Run& run : list.runs) {
        Index record = run.firstOf(RenderQueue::Opaque);
        for (const Index member : list.slotsOf(run)) {
            if (list.queueOf(run, member) != RenderQueue::Opaque) continue;
            if (member == slot) return record;
            ++record;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<GroundShadows> findGroundShadows(const NodeStore& store, const DrawList& seen, Index ground,
                                               const View& sun, std::vector<PixelRect>& areas) {
    const View view = seen.batches().view;
    const NodeBlock& block = *store.blocks.front();
    const double viewPixels = static_cast<double>(view.size.width) * view.size.height;
    if (ground == none || block.used > maxNodes || viewPixels < minViewPixels) return std::nullopt;
    const BatchKey& groundKey = store.batchKeys[block.batchKey[ground]];
    const std::optional<Index> record = opaqueRecordOf(seen.blockList(0), ground);
    if (!record || !isLit(groundKey) || groundKey.geometry->indices.size() > 3 * maxGroundTriangles)
        return std::nullopt;

    const float texel = 1 / sun.focalLength;
    const OrientedBox groundBox = boxAround(store, ground, texel / 16); // So that a plane has a normal.
    areas.clear();
    areas.reserve(maxNodes);
    for (Index node = 0; node < block.used; ++node) {
        if (!(block.bounds.radius[node] > 0)) continue;
        const BatchKey& key = store.batchKeys[block.batchKey[node]];
        if (!key.material.shader.empty()) return std::nullopt; // It may move its vertices anywhere.
        if (node == ground || !castsShadow(key)) continue;
        const auto area = shadowOn(groundBox, boxAround(store, node, lookupReach * texel), sun.axes[2], view);
        if (!area) return std::nullopt;
        if (area->min.x < area->max.x && area->min.y < area->max.y) areas.push_back(*area);
    }
    mergeAreas(areas);
    double shadowed = 0;
    for (const PixelRect& area : areas)
        shadowed += static_cast<double>(area.max.x - area.min.x) * (area.max.y - area.min.y);
    if (shadowed > maxShadowedShare * viewPixels) return std::nullopt;
    return GroundShadows{*record, areas};
}

} // namespace deuce::detail
