#include "base/parallel.hpp"
#include "base/srgb.hpp"
#include "render/extract/block_list.hpp"
#include "scene/world_bounds.hpp"

#include <cstring>

namespace deuce::detail {
namespace {

/// A block's rotations and colours as records hold them.
struct Squeezed {
    Column<std::array<std::int16_t, 4>> rotation;
    Column<std::array<std::uint8_t, 4>> color;
};

std::array<std::int16_t, 4> squeeze(glm::quat turn) {
    const auto part = [](float value) { return static_cast<std::int16_t>(static_cast<int>(value * 32767)); };
    return {part(turn.x), part(turn.y), part(turn.z), part(turn.w)};
}

DEUCE_VECTORISED void squeezeRotations(const glm::quat* __restrict rotations, std::size_t count,
                                       Squeezed& __restrict squeezed) {
    for (std::size_t slot = 0; slot < count; ++slot) {
        const auto parts = squeeze(rotations[slot]);
        for (std::size_t part = 0; part < 4; ++part) squeezed.rotation[slot][part] = parts[part];
    }
}

DEUCE_VECTORISED void squeezeColors(const Color* __restrict colors, std::size_t count, Squeezed& __restrict squeezed) {
    for (std::size_t slot = 0; slot < count; ++slot) {
        squeezed.color[slot][0] = toByte(colors[slot].r);
        squeezed.color[slot][1] = toByte(colors[slot].g);
        squeezed.color[slot][2] = toByte(colors[slot].b);
        squeezed.color[slot][3] = toByte(colors[slot].a);
    }
}

void turnWithParents(const NodeBlock& block, const Poses& local, const NodeStore& store, Squeezed& squeezed) {
    for (Index first = 0, end = 0; first < block.used; first = end) {
        end = endOfSiblings(block, first);
        const Branch& parent = store.branch(block.parent[first]);
        if (parent.traits != 0 || parent.world.linear == glm::mat3(1)) continue;
        const glm::quat turn = rotationOf(parent.world.linear / parent.maxScale);
        for (Index slot = first; slot < end; ++slot) squeezed.rotation[slot] = squeeze(turn * local.rotation[slot]);
    }
}

/// Calls `write(slot, record)` for each member of the run that takes `route`.
template <class Record, class Write>
void packRoute(Route route, const BlockList& list, const Run& run, Record* records, Write write) {
    const std::span<const std::uint16_t> slots = list.slotsOf(run);
    const std::size_t count = run.countOf(route);
    Record* const first = records + run.firstOf(route);
    if (count == slots.size()) {
        for (std::size_t rank = 0; rank < count; ++rank) {
            // The next block carries on from this run's end, too far from its other runs for the processor to foresee.
            __builtin_prefetch(first + count + rank, 1, 2);
            write(slots[rank], first[rank]);
        }
        return;
    }
    for (std::size_t rank = 0, member = 0; rank < count; ++member) {
        if (list.routeOf(run, slots[member]) == route) write(slots[member], first[rank++]);
    }
}

void packDots(const BlockList& list, const WorldBounds& placed, const Squeezed& squeezed, DotRecord* dots) {
    const auto write = [&](std::size_t slot, DotRecord& record) {
        record = {{placed.x[slot], placed.y[slot], placed.z[slot], placed.radius[slot]},
                  squeezed.rotation[slot],
                  squeezed.color[slot]};
    };
    for (const Run& run : list.runs) {
        for (const Route route : {Route::Speck, Route::Dot}) packRoute(route, list, run, dots, write);
    }
}

/// Four floats in one register, on any processor.
using Lanes [[gnu::vector_size(16)]] = float;

/// An Affine whose columns each fill a register.
struct WideAffine {
    explicit WideAffine(const Affine& from)
        : x(widen(from.linear[0])), y(widen(from.linear[1])), z(widen(from.linear[2])), origin(widen(from.origin)) {}

    static Lanes widen(glm::vec3 column) { return Lanes{column.x, column.y, column.z, 0}; }
    [[nodiscard]] Lanes turn(glm::vec3 along) const { return x * along.x + y * along.y + z * along.z; }

    Lanes x, y, z, origin;
};

void put(glm::vec4& texel, Lanes xyz, float w) {
    xyz[3] = w;
    std::memcpy(&texel.x, &xyz, sizeof texel);
}

[[gnu::flatten]] DEUCE_VECTORISED void packShapes(const BlockList& list, const NodeBlock& block, const Poses& local,
                                                  const NodeStore& store, const Squeezed& squeezed,
                                                  ShapeRecord* shapes) {
    const LinearOfByte& linear = linearOfByte();
    const bool hasRotationOrScale = block.hasRotationOrScale;
    Index branch = block.parent[0];
    WideAffine parent(store.branch(branch).world);
    const auto write = [&](std::size_t slot, ShapeRecord& record) {
        if (branch != block.parent[slot]) {
            branch = block.parent[slot];
            parent = WideAffine(store.branch(branch).world);
        }
        const glm::vec3& size = block.size[slot];
        std::array<Lanes, 3> axes{parent.x * size.x, parent.y * size.y, parent.z * size.z};
        if (hasRotationOrScale) {
            const glm::mat3 own = linearOf(local.rotation[slot], local.scale[slot] * size);
            axes = {parent.turn(own[0]), parent.turn(own[1]), parent.turn(own[2])};
        }
        const auto& color = squeezed.color[slot];
        for (std::size_t axis = 0; axis < 3; ++axis) put(record.axes[axis], axes[axis], linear[color[axis]]);
        put(record.origin, parent.turn(local.position(slot)) + parent.origin, color[3]);
    };
    auto clearPlace = list.clearPlaces.begin();
    for (const Run& run : list.runs) {
        for (const Route route : {Route::Solid, Route::Mirrored}) packRoute(route, list, run, shapes, write);
        if (run.countOf(Route::Clear) == 0) continue;
        for (const Index slot : list.slotsOf(run)) {
            if (list.routeOf(run, slot) == Route::Clear) write(slot, shapes[*clearPlace++]);
        }
    }
}

} // namespace

void packBlock(const BlockList& list, const NodeBlock& block, const NodeStore& store, DotRecord* dots,
               ShapeRecord* shapes) {
    const auto any = [&](auto holds) { return std::any_of(list.runs.begin(), list.runs.end(), holds); };
    const bool hasDots = any([](const Run& run) { return run.dotCount() > 0; });
    const bool hasShapes = any([](const Run& run) { return run.shapeCount() > 0; });
    if (!hasDots && !hasShapes) return;
    Poses scratch;
    const Poses& local = store.interpolatedPoses(block, scratch);
    Squeezed squeezed;
    if (block.hasColors) {
        squeezeColors(block.color.data(), block.used, squeezed);
    } else {
        squeezed.color.fill({255, 255, 255, 255});
    }
    if (hasDots) {
        if (block.hasRotationOrScale) {
            squeezeRotations(local.rotation.data(), block.used, squeezed);
        } else {
            squeezed.rotation.fill(squeeze({1, 0, 0, 0}));
        }
        turnWithParents(block, local, store, squeezed);
        packDots(list, block.bounds, squeezed, dots);
    }
    if (hasShapes) packShapes(list, block, local, store, squeezed, shapes);
}

} // namespace deuce::detail
