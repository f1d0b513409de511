#include "render/extract/transparent_order.hpp"

#include "render/frame/batch_traits.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <tuple>

namespace deuce::detail {

namespace {

/// With fewer draws than this, there is too little to gain.
constexpr std::size_t minDrawsToRegroup = 64;
constexpr float cellsAlongLongerSide = 512;
/// A shape that touches more cells is taken to overlap every other, which bounds the work for each shape.
constexpr int maxCellsPerShape = 1024;

/// Shapes with the same value can share a draw.
std::uint64_t drawOf(const TransparentShape& shape) {
    return std::uint64_t{shape.key} * 2 + (shape.queue == RenderQueue::Mirrored ? 1 : 0);
}

/// The corners of a rectangle round the shape, in pixels from the view's centre. Empty if it reaches behind the eye.
std::optional<std::pair<glm::vec2, glm::vec2>> screenBounds(const TransparentShape& shape, const NodeStore& store,
                                                            const CullView& cullView) {
    const View& view = cullView.view;
    const NodeBlock& block = store.block(shape.node);
    const Index slot = NodeStore::slot(shape.node);
    const BatchKey& key = store.batchKeys[shape.key];
    // A shader may move its vertices anywhere, and glass shows parts of the picture beyond its own outline.
    if (!key.material.shader.empty() || isGlass(key)) return std::nullopt;

    glm::vec3 halfSize(block.bounds.radius[slot]);
    if (key.geometry->type == GeometryType::Triangles && store.deformation(block, slot) == nullptr) {
        const glm::mat3 axes = glm::transpose(view.axes) * store.world(shape.node).linear;
        const glm::mat3 lengths(glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2]));
        halfSize = glm::min(halfSize, lengths * glm::abs(key.geometry->halfExtent * block.size[slot]));
    }
    const glm::vec3 centre = (block.bounds.centre(slot) - view.eye) * view.axes;
    const glm::vec3 min = centre - halfSize;
    const glm::vec3 max = centre + halfSize;
    if (!view.orthographic && !(min.z > 0)) return std::nullopt;
    const glm::vec2 zoom = view.focalLength / (view.orthographic ? glm::vec2(1) : glm::vec2(min.z, max.z));
    const float margin = (key.material.wireframe ? 1 : 0.5F) + 2 * key.geometry->lineWidth * cullView.pixelRatio;
    return {{glm::min(glm::vec2(min) * zoom[0], glm::vec2(min) * zoom[1]) - margin,
             glm::max(glm::vec2(max) * zoom[0], glm::vec2(max) * zoom[1]) + margin}};
}

} // namespace

// The draws are made in rounds, each of which goes through the keys in rising order. A stage is a round and a key, and
// each shape takes the first stage with its own key that is no earlier than that of any shape behind it.
void TransparentOrder::regroup(std::span<TransparentShape> shapes, const NodeStore& store, const CullView& cullView) {
    std::size_t draws = 0;
    for (std::size_t at = 1; at < shapes.size(); ++at) draws += drawOf(shapes[at]) != drawOf(shapes[at - 1]) ? 1 : 0;
    if (draws < minDrawsToRegroup) return;

    const glm::vec2 size(cullView.view.size.width, cullView.view.size.height);
    const float cellsPerPixel = std::min(1.0F, cellsAlongLongerSide / std::max(size.x, size.y));
    const glm::ivec2 grid = glm::ivec2(size * cellsPerPixel) + 1;
    const auto cellOf = [&](glm::vec2 pixel) {
        return glm::ivec2(glm::clamp(pixel + size / 2.0F, glm::vec2(0), size) * cellsPerPixel);
    };
    cells.assign(static_cast<std::size_t>(grid.x) * grid.y, 0);

    constexpr std::uint64_t round = std::uint64_t{1} << 33U;
    std::uint64_t floor = 0; // The stage of the latest shape that overlaps everything.
    std::uint64_t last = 0;
    Index place = 0;
    for (TransparentShape& shape : shapes) {
        const auto bounds = screenBounds(shape, store, cullView);
        const glm::ivec2 min = bounds ? cellOf(bounds->first) : glm::ivec2(0);
        const glm::ivec2 end = bounds ? cellOf(bounds->second) + 1 : grid;
        const bool isLarge = !bounds || (end.x - min.x) * (end.y - min.y) > maxCellsPerShape;
        const auto rowAt = [&](int y) { return std::span(cells).subspan(y * grid.x + min.x, end.x - min.x); };

        std::uint64_t behind = isLarge ? last : floor;
        for (int y = min.y; y < end.y && !isLarge; ++y) {
            for (const std::uint64_t stage : rowAt(y)) behind = std::max(behind, stage);
        }
        shape.stage = behind / round * round + drawOf(shape) + (drawOf(shape) < behind % round ? round : 0);
        shape.place = place++;
        last = std::max(last, shape.stage);
        if (isLarge) floor = shape.stage;
        for (int y = min.y; y < end.y && !isLarge; ++y) std::fill_n(rowAt(y).begin(), end.x - min.x, shape.stage);
    }
    std::sort(shapes.begin(), shapes.end(), [](const TransparentShape& one, const TransparentShape& other) {
        return std::tie(one.stage, one.place) < std::tie(other.stage, other.place);
    });
}

} // namespace deuce::detail
