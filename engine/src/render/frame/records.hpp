#pragma once

#include "resources/batch_key.hpp"

#include <glm/vec4.hpp>

#include <algorithm>
#include <array>
#include <cstdint>

namespace deuce::detail {

/// A small round ball, which is drawn as a point impostor: one GL point. Read by ball_point.vert.
struct PointRecord {
    glm::vec4 sphere;                     ///< Centre in the world, and radius.
    std::array<std::int16_t, 4> rotation; ///< x, y, z and w, times 32767.
    std::array<std::uint8_t, 4> color;    ///< sRGB.
};

/// Any other shape. Read by node.glsl.
struct ShapeRecord {
    std::array<glm::vec4, 3> axes; ///< xyz: the unit geometry's axes in the world; w: linear red, green and blue.
    glm::vec4 origin;              ///< xyz: in the world; w: alpha, from 0 to 255.
};

/// The width of a 2D texture that a shader reads as one long array.
inline constexpr std::size_t tableWidth = 2048;

/// How a shape is drawn in one frame.
enum class RenderQueue : std::uint8_t {
    TinyPoint, ///< A point impostor too small to show a pattern, which reads its bitmap and the shadow map once.
    Point,
    Opaque,
    Mirrored, ///< Opaque, with its winding reversed.
    Transparent,
    Culled,
};

inline constexpr std::size_t queueCount = 6;
/// The queues that are batched by key. Transparent shapes are sorted by depth instead.
inline constexpr std::size_t batchedQueues = 4;

/// Whether the queue takes PointRecords.
inline bool isPoint(RenderQueue queue) { return queue == RenderQueue::TinyPoint || queue == RenderQueue::Point; }

/// A see-through shape with others inside it is drawn in two steps, one before those and one after.
enum class ShapeSide : std::uint8_t { Whole, Far, Near };

/// Consecutive records that are one draw.
struct Batch {
    const BatchKey* key = nullptr;
    RenderQueue queue = RenderQueue::Opaque; ///< Never Transparent or Culled.
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    ShapeSide side = ShapeSide::Whole;
};

/// The records from `begin` up to `end`.
struct RecordRange {
    std::uint32_t begin = ~std::uint32_t{0};
    std::uint32_t end = 0;

    [[nodiscard]] bool empty() const { return end <= begin; }
    void include(std::uint32_t first, std::uint32_t count) {
        if (count == 0) return;
        begin = std::min(begin, first);
        end = std::max(end, first + count);
    }
};

/// The parts of a list's two arrays that are written in one frame.
struct RecordRanges {
    RecordRange points;
    RecordRange shapes;
};

} // namespace deuce::detail
