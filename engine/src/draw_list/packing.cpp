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

ShapeRecord shapeRecord(const Affine& world, std::array<std::uint8_t, 4> color, const LinearOfByte& linear) {
    const glm::mat3& axes = world.linear;
    return {{glm::vec4(axes[0].x, axes[1].x, axes[2].x, world.origin.x),
             glm::vec4(axes[0].y, axes[1].y, axes[2].y, world.origin.y),
             glm::vec4(axes[0].z, axes[1].z, axes[2].z, world.origin.z)},
            glm::vec4(linear[color[0]], linear[color[1]], linear[color[2]], 1) * (static_cast<float>(color[3]) / 255)};
}

} // namespace

void packBlock(const BlockList& list, const NodeBlock& block, const NodeStore& store, DotRecord* dots,
               ShapeRecord* shapes) {
    if (list.runs.empty()) return;
    Poses scratch;
    const Poses& local = store.shownPoses(block, scratch);
    const Placements& placed = block.placed;
    const LinearOfByte& linear = linearOfByte();
    Squeezed squeezed;
    squeezeColors(block.color.data(), block.used, squeezed);
    if (list.allowsDots) {
        squeezeRotations(local.rotation.data(), block.used, squeezed);
        turnWithParents(block, local, store, squeezed);
    }

    auto clearPlace = list.clearPlaces.begin();
    for (const Run& run : list.runs) {
        auto next = run.first;
        Index nextDot = next.front();
        for (const Index slot : list.slotsOf(run)) {
            const Route route = list.routeOf(run, slot);
            if (route == Route::Dot) {
                dots[nextDot++] = {
                    {placed.centre(slot), placed.radius[slot]}, squeezed.rotation[slot], squeezed.color[slot]};
            } else if (route != Route::Culled) {
                const Affine own{linearOf(local.rotation[slot], local.scale[slot] * block.size[slot]),
                                 local.position(slot)};
                const Index place = route == Route::Clear ? *clearPlace++ : next[static_cast<std::size_t>(route)]++;
                shapes[place] =
                    shapeRecord(store.branches[block.parent[slot]].world * own, squeezed.color[slot], linear);
            }
        }
    }
}

} // namespace deuce::detail
