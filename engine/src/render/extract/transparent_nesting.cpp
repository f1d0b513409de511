#include "render/extract/transparent_order.hpp"
#include "render/frame/batch_traits.hpp"

#include <glm/matrix.hpp>
#include <glm/vector_relational.hpp>

#include <algorithm>
#include <tuple>

namespace deuce::detail {

namespace {

/// The pairs of shapes that one frame may test. With very many shapes, each tests only those next to it in depth.
constexpr std::size_t maxNestingTests = 200000;

void sortBackToFront(std::vector<TransparentShape>& shapes) {
    std::sort(shapes.begin(), shapes.end(), [](const TransparentShape& one, const TransparentShape& other) {
        return std::tie(other.depth, one.nesting, one.block, one.rank) <
               std::tie(one.depth, other.nesting, other.block, other.rank);
    });
}

glm::vec4 boundingSphere(const TransparentShape& shape, const NodeStore& store) {
    const WorldBounds& bounds = store.block(shape.node).bounds;
    return {bounds.centre(NodeStore::slot(shape.node)), bounds.radius[NodeStore::slot(shape.node)]};
}

/// Whether a smaller shape has its centre within both the bounding sphere and the bounding box of `outer`.
bool encloses(const TransparentShape& outer, glm::vec4 outerSphere, glm::vec4 innerSphere, const NodeStore& store) {
    const glm::vec3 offset = glm::vec3(innerSphere) - glm::vec3(outerSphere);
    if (innerSphere.w >= outerSphere.w || glm::length(offset) >= outerSphere.w) return false;
    const glm::vec3 halfSize =
        store.batchKeys[outer.key].geometry->halfExtent * store.block(outer.node).size[NodeStore::slot(outer.node)];
    const glm::vec3 local = glm::inverse(store.world(outer.node).linear) * offset;
    return glm::all(glm::lessThan(glm::abs(local), glm::abs(halfSize)));
}

} // namespace

void sortByDepth(std::vector<TransparentShape>& shapes, const NodeStore& store) {
    sortBackToFront(shapes);
    const std::size_t count = shapes.size();
    const std::size_t window = std::max<std::size_t>(2, maxNestingTests / 2 / std::max<std::size_t>(count, 1));
    float smallest = maxFloat;
    for (const TransparentShape& shape : shapes) smallest = std::min(smallest, boundingSphere(shape, store).w);

    // The sides are added at the end, so that the depths of the shapes still to be tested stay as they were.
    for (std::size_t at = 0; at < count; ++at) {
        TransparentShape outer = shapes[at];
        const glm::vec4 sphere = boundingSphere(outer, store);
        const BatchKey& key = store.batchKeys[outer.key];
        if (sphere.w <= smallest || isFlat(*key.geometry)) continue;
        float nearest = maxFloat;
        float farthest = -maxFloat;
        for (std::size_t other = at - std::min(at, window); other < std::min(count, at + window + 1); ++other) {
            if (!encloses(outer, sphere, boundingSphere(shapes[other], store), store)) continue;
            nearest = std::min({nearest, shapes[other].depth, outer.depth});
            farthest = std::max({farthest, shapes[other].depth, outer.depth});
        }
        if (nearest > farthest) continue;
        shapes[at].rank = none;
        const auto addSide = [&](ShapeSide side, float depth, float nesting) {
            outer.side = side;
            outer.depth = depth;
            outer.nesting = nesting;
            shapes.push_back(outer);
        };
        const bool hasFarSide = showsBackSeparately(key) && !isGlass(key);
        if (hasFarSide) addSide(ShapeSide::Far, farthest, -sphere.w);
        addSide(hasFarSide ? ShapeSide::Near : ShapeSide::Whole, nearest, sphere.w);
    }
    if (shapes.size() == count) return;
    std::erase_if(shapes, [](const TransparentShape& shape) { return shape.rank == none; });
    sortBackToFront(shapes);
}

} // namespace deuce::detail
