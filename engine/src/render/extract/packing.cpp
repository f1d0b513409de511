#include "base/compiler.hpp"
#include "base/parallel.hpp"
#include "base/srgb.hpp"
#include "render/extract/block_list.hpp"
#include "scene/world_bounds.hpp"

#include <cstring>

namespace deuce::detail {
namespace {

/// A block's rotations and colours as records hold them.
struct Quantized {
    Column<std::array<std::int16_t, 4>> rotation;
    Column<std::array<std::uint8_t, 4>> color;
};

std::array<std::int16_t, 4> quantize(glm::quat turn) {
    const auto part = [](float value) { return static_cast<std::int16_t>(static_cast<int>(value * 32767)); };
    return {part(turn.x), part(turn.y), part(turn.z), part(turn.w)};
}

DEUCE_VECTORISED void quantizeRotations(const glm::quat* __restrict rotations, std::size_t count,
                                        Quantized& __restrict quantized) {
    for (std::size_t slot = 0; slot < count; ++slot) {
        const auto parts = quantize(rotations[slot]);
        for (std::size_t part = 0; part < 4; ++part) quantized.rotation[slot][part] = parts[part];
    }
}

DEUCE_VECTORISED void quantizeColors(const Color* __restrict colors, std::size_t count,
                                     Quantized& __restrict quantized) {
    for (std::size_t slot = 0; slot < count; ++slot) {
        quantized.color[slot][0] = toByte(colors[slot].r);
        quantized.color[slot][1] = toByte(colors[slot].g);
        quantized.color[slot][2] = toByte(colors[slot].b);
        quantized.color[slot][3] = toByte(colors[slot].a);
    }
}

void applyParentRotations(const NodeBlock& block, const Poses& local, const NodeStore& store, Quantized& quantized) {
    for (Index first = 0, end = 0; first < block.used; first = end) {
        end = endOfSiblings(block, first);
        const Branch& parent = store.branch(block.parent[first]);
        if (parent.traits != 0 || parent.world.linear == glm::mat3(1)) continue;
        const glm::quat turn = rotationOf(parent.world.linear / parent.maxScale);
        for (Index slot = first; slot < end; ++slot) quantized.rotation[slot] = quantize(turn * local.rotation[slot]);
    }
}

/// Calls `write(slot, record)` for each member of the run that takes `queue`.
template <class Record, class Write>
void packQueue(RenderQueue queue, const BlockList& list, const Run& run, Record* records, Write write) {
    const std::span<const std::uint16_t> slots = list.slotsOf(run);
    const std::size_t count = run.countOf(queue);
    Record* const first = records + run.firstOf(queue);
    if (count == slots.size()) {
        for (std::size_t rank = 0; rank < count; ++rank) {
            // The next block carries on from this run's end, too far from its other runs for the processor to predict.
            prefetchForWrite(first + count + rank);
            write(slots[rank], first[rank]);
        }
        return;
    }
    for (std::size_t rank = 0, member = 0; rank < count; ++member) {
        if (list.queueOf(run, slots[member]) == queue) write(slots[member], first[rank++]);
    }
}

void packPoints(const BlockList& list, const WorldBounds& bounds, const Quantized& quantized, PointRecord* points) {
    const auto write = [&](std::size_t slot, PointRecord& record) {
        record = {{bounds.x[slot], bounds.y[slot], bounds.z[slot], bounds.radius[slot]},
                  quantized.rotation[slot],
                  quantized.color[slot]};
    };
    for (const Run& run : list.runs) {
        for (const RenderQueue queue : {RenderQueue::TinyPoint, RenderQueue::Point})
            packQueue(queue, list, run, points, write);
    }
}

/// Four floats in one register, on any processor.
#ifdef __GNUC__
using Float4 [[gnu::vector_size(16)]] = float;
#else
using Float4 = glm::vec4;
#endif

/// An Affine whose columns each fill a register.
struct SimdAffine {
    explicit SimdAffine(const Affine& from)
        : x(widen(from.linear[0])), y(widen(from.linear[1])), z(widen(from.linear[2])), origin(widen(from.origin)),
          isTranslation(from.linear == glm::mat3(1)) {}

    static Float4 widen(glm::vec3 column) { return Float4{column.x, column.y, column.z, 0}; }
    [[nodiscard]] Float4 turn(Float4 along) const {
        return isTranslation ? along : x * along[0] + y * along[1] + z * along[2];
    }

    Float4 x, y, z, origin;
    bool isTranslation;
};

/// As linearOf, and with the same rounding, but a whole column at a time.
std::array<Float4, 3> simdLinearOf(const glm::quat& rotation, glm::vec3 scale) {
    const Float4 q{rotation.x, rotation.y, rotation.z, rotation.w};
    const auto lanes = [&q](int a, int b, int c) { return Float4{q[a], q[b], q[c], q[3]}; };
    enum : int { X, Y, Z, W };
    const Float4 x =
        lanes(Y, X, X) * lanes(Y, Y, Z) * Float4{-2, 2, 2, 0} + lanes(Z, W, W) * lanes(Z, Z, Y) * Float4{-2, 2, -2, 0};
    const Float4 y =
        lanes(Y, X, Y) * lanes(X, X, Z) * Float4{2, -2, 2, 0} + lanes(Z, Z, W) * lanes(W, Z, X) * Float4{-2, -2, 2, 0};
    const Float4 z =
        lanes(X, Y, X) * lanes(Z, Z, X) * Float4{2, 2, -2, 0} + lanes(W, W, Y) * lanes(Y, X, Y) * Float4{2, -2, -2, 0};
    return {(x + Float4{1, 0, 0, 0}) * scale.x, (y + Float4{0, 1, 0, 0}) * scale.y, (z + Float4{0, 0, 1, 0}) * scale.z};
}

void put(glm::vec4& texel, Float4 xyz, float w) {
    xyz[3] = w;
    std::memcpy(&texel.x, &xyz, sizeof texel);
}

DEUCE_FLATTEN DEUCE_VECTORISED void packShapes(const BlockList& list, const NodeBlock& block, const Poses& local,
                                               const NodeStore& store, const Quantized& quantized,
                                               ShapeRecord* shapes) {
    const LinearOfByte& linear = linearOfByte();
    const bool hasRotationOrScale = block.hasRotationOrScale;
    Index branch = block.parent[0];
    SimdAffine parent(store.branch(branch).world);
    const auto write = [&](std::size_t slot, ShapeRecord& record) {
        if (branch != block.parent[slot]) {
            branch = block.parent[slot];
            parent = SimdAffine(store.branch(branch).world);
        }
        const glm::vec3& size = block.size[slot];
        std::array<Float4, 3> axes{parent.x * size.x, parent.y * size.y, parent.z * size.z};
        if (hasRotationOrScale) {
            const std::array<Float4, 3> own = simdLinearOf(local.rotation[slot], local.scale[slot] * size);
            axes = {parent.turn(own[0]), parent.turn(own[1]), parent.turn(own[2])};
        }
        const auto& color = quantized.color[slot];
        for (std::size_t axis = 0; axis < 3; ++axis) put(record.axes[axis], axes[axis], linear[color[axis]]);
        put(record.origin, parent.turn(SimdAffine::widen(local.position(slot))) + parent.origin, color[3]);
    };
    auto transparentRecord = list.transparentRecords.begin();
    for (const Run& run : list.runs) {
        for (const RenderQueue queue : {RenderQueue::Opaque, RenderQueue::Mirrored})
            packQueue(queue, list, run, shapes, write);
        if (run.countOf(RenderQueue::Transparent) == 0) continue;
        for (const Index slot : list.slotsOf(run)) {
            if (list.queueOf(run, slot) == RenderQueue::Transparent) write(slot, shapes[*transparentRecord++]);
        }
    }
}

} // namespace

void packBlock(const BlockList& list, const NodeBlock& block, const NodeStore& store, PointRecord* points,
               ShapeRecord* shapes) {
    const auto any = [&](auto holds) { return std::any_of(list.runs.begin(), list.runs.end(), holds); };
    const bool hasPoints = any([](const Run& run) { return run.pointCount() > 0; });
    const bool hasShapes = any([](const Run& run) { return run.shapeCount() > 0; });
    if (!hasPoints && !hasShapes) return;
    Poses scratch;
    const Poses& local = store.interpolatedPoses(block, scratch);
    Quantized quantized;
    if (block.hasColors) {
        quantizeColors(block.color.data(), block.used, quantized);
    } else {
        quantized.color.fill({255, 255, 255, 255});
    }
    if (hasPoints) {
        if (block.hasRotationOrScale) {
            quantizeRotations(local.rotation.data(), block.used, quantized);
        } else {
            quantized.rotation.fill(quantize({1, 0, 0, 0}));
        }
        applyParentRotations(block, local, store, quantized);
        packPoints(list, block.bounds, quantized, points);
    }
    if (hasShapes) packShapes(list, block, local, store, quantized, shapes);
}

} // namespace deuce::detail
