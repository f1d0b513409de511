#include "base/parallel.hpp"
#include "base/srgb.hpp"
#include "draw_list/block_list.hpp"
#include "scene/placements.hpp"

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
        const Branch& parent = store.branches[block.parent[first]];
        if (parent.traits != 0 || parent.world.linear == glm::mat3(1)) continue;
        const glm::quat turn = rotationOf(parent.world.linear / parent.stretch);
        for (Index slot = first; slot < end; ++slot) squeezed.rotation[slot] = squeeze(turn * local.rotation[slot]);
    }
}

/// Each slot's transform from its unit geometry to the world, number by number, as ShapeRecord::rows holds it.
using Transforms = std::array<Column<float>, 12>;

DEUCE_VECTORISED void transformSiblings(const Poses& __restrict local, const glm::vec3* __restrict sizes,
                                        const Affine parent, Index first, Index end, Transforms& __restrict world) {
    for (std::size_t slot = first; slot < end; ++slot) {
        const glm::quat& turn = local.rotation[slot];
        const float x = turn.x;
        const float y = turn.y;
        const float z = turn.z;
        const float w = turn.w;
        const auto put = [&](std::size_t column, float a, float b, float c, float length, float shift) {
            const glm::mat3& axes = parent.linear;
            world[column][slot] = (axes[0].x * a + axes[1].x * b + axes[2].x * c) * length + shift * parent.origin.x;
            world[column + 4][slot] =
                (axes[0].y * a + axes[1].y * b + axes[2].y * c) * length + shift * parent.origin.y;
            world[column + 8][slot] =
                (axes[0].z * a + axes[1].z * b + axes[2].z * c) * length + shift * parent.origin.z;
        };
        put(0, 0.5F - y * y - z * z, x * y + w * z, x * z - w * y, 2 * local.scale[slot].x * sizes[slot].x, 0);
        put(1, x * y - w * z, 0.5F - x * x - z * z, y * z + w * x, 2 * local.scale[slot].y * sizes[slot].y, 0);
        put(2, x * z + w * y, y * z - w * x, 0.5F - x * x - y * y, 2 * local.scale[slot].z * sizes[slot].z, 0);
        put(3, local.x[slot], local.y[slot], local.z[slot], 1, 1);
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

void packDots(const BlockList& list, const Placements& placed, const Squeezed& squeezed, DotRecord* dots) {
    const auto write = [&](std::size_t slot, DotRecord& record) {
        record = {{placed.x[slot], placed.y[slot], placed.z[slot], placed.radius[slot]},
                  squeezed.rotation[slot],
                  squeezed.color[slot]};
    };
    for (const Run& run : list.runs) {
        for (const Route route : {Route::Speck, Route::Dot}) packRoute(route, list, run, dots, write);
    }
}

void packShapes(const BlockList& list, const Transforms& world, const Squeezed& squeezed, ShapeRecord* shapes) {
    const LinearOfByte& linear = linearOfByte();
    const auto write = [&](std::size_t slot, ShapeRecord& record) {
        const auto row = [&](std::size_t at) {
            return glm::vec4(world[at][slot], world[at + 1][slot], world[at + 2][slot], world[at + 3][slot]);
        };
        const auto& color = squeezed.color[slot];
        record = {{row(0), row(4), row(8)},
                  {linear[color[0]], linear[color[1]], linear[color[2]], static_cast<float>(color[3])}};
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
    const Poses& local = store.shownPoses(block, scratch);
    Squeezed squeezed;
    if (block.hasColors) {
        squeezeColors(block.color.data(), block.used, squeezed);
    } else {
        squeezed.color.fill({255, 255, 255, 255});
    }
    if (hasDots) {
        if (block.hasTurns) {
            squeezeRotations(local.rotation.data(), block.used, squeezed);
        } else {
            squeezed.rotation.fill(squeeze({1, 0, 0, 0}));
        }
        turnWithParents(block, local, store, squeezed);
        packDots(list, block.placed, squeezed, dots);
    }
    if (hasShapes) {
        Transforms world;
        for (Index first = 0, end = 0; first < block.used; first = end) {
            end = endOfSiblings(block, first);
            transformSiblings(local, block.size.data(), store.branches[block.parent[first]].world, first, end, world);
        }
        packShapes(list, world, squeezed, shapes);
    }
}

} // namespace deuce::detail
