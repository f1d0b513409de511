#pragma once

#include "scene/affine.hpp"

#include <deuce/scene/node_kind.hpp>

#include <array>
#include <memory>

namespace deuce::detail {

using Index = std::uint32_t;
inline constexpr Index none = ~Index{0};
inline constexpr Index blockSize = 1024;

/// One field of a block's nodes. The padding keeps the same slot of two columns out of one cache set.
template <class T>
using Column = std::array<T, blockSize + 16>;

/// Bits of NodeBlock::flags.
namespace flag {
inline constexpr std::uint8_t hidden = 1;
inline constexpr std::uint8_t shifted = 2;   ///< In motion: `previous` has its position at the tick's start.
inline constexpr std::uint8_t turned = 4;    ///< In motion: `previous` has its rotation and scale.
inline constexpr std::uint8_t fresh = 8;     ///< Added or reparented in this tick, so it has nowhere to move from.
inline constexpr std::uint8_t carried = 16;  ///< Its motion was set between ticks, and belongs to the next one.
inline constexpr std::uint8_t branches = 32; ///< Has a Branch.
inline constexpr std::uint8_t watched = 64;  ///< Its edits are listed in NodeStore::edits.
inline constexpr std::uint8_t listed = 128;  ///< Is in that list now.
} // namespace flag

/// Bits that say how a shape can be drawn.
namespace trait {
inline constexpr std::uint8_t stretched = 1;   ///< Not scaled evenly.
inline constexpr std::uint8_t mirrored = 2;    ///< Its winding is reversed.
inline constexpr std::uint8_t translucent = 4; ///< Its colour's alpha is under 1.
inline constexpr std::uint8_t offCentre = 8;   ///< Its geometry's centre is not its origin.
} // namespace trait

/// Where a block's nodes are in their parents' space.
struct Poses {
    Column<float> x, y, z;
    Column<glm::quat> rotation;
    Column<glm::vec3> scale;
    Column<float> reach; ///< Radius of a sphere round the shape; negative where nothing is drawn.
    Column<std::uint8_t> traits;

    [[nodiscard]] glm::vec3 position(Index slot) const { return {x[slot], y[slot], z[slot]}; }
    [[nodiscard]] Pose pose(Index slot) const { return {position(slot), rotation[slot], scale[slot]}; }
    void setPosition(Index slot, glm::vec3 to) {
        x[slot] = to.x;
        y[slot] = to.y;
        z[slot] = to.z;
    }
};

/// A sphere in world space round each of a block's shapes. See updatePlacements.
struct Placements {
    Column<float> x, y, z;
    Column<float> radius; ///< Negative where nothing is drawn.
    Column<std::uint8_t> traits;

    [[nodiscard]] glm::vec3 centre(Index slot) const { return {x[slot], y[slot], z[slot]}; }
};

/// 1024 nodes, field by field. A block never moves, and is the unit of both change and parallel work.
struct NodeBlock {
    Column<std::uint32_t> generation{}; ///< 0 in a free slot.
    Column<std::uint8_t> flags;
    Column<NodeKind> kind;
    Poses local;
    Column<Index> parent;                   ///< The parent's Branch.
    Column<Index> branch;                   ///< Its own Branch, once it has had a child.
    Column<Index> nextSibling, prevSibling; ///< A ring.
    Column<Index> name;
    Column<Index> look;
    Column<glm::vec3> size; ///< Stretches the look's geometry.
    Column<Color> color;
    Placements placed;
    std::unique_ptr<Poses> previous; ///< Made when a node here first has motion.

    Index used = 0;                  ///< Slots from here on were never filled.
    Index siblingsFrom = 0;          ///< Slots from here on are known to share a parent, as all do in a flat scene.
    bool hasColors = false;          ///< Whether any shape here was ever other than white.
    bool hasTurnsOrScales = false;   ///< Whether any node here was ever turned or scaled.
    bool inMotion = false;           ///< Whether any node here is shifted, turned or fresh.
    bool changed = true;             ///< Whether `placed` is out of date.
    std::uint64_t placedVersion = 0; ///< Rises whenever `placed` is brought up to date.
    std::uint64_t looksVersion = 1;  ///< Rises whenever a slot's look changes.
};

/// What only a node with children needs. Leaves store no world transform, which keeps them small.
struct Branch {
    Affine world;
    std::uint64_t epoch = 0; ///< `world` and the three fields after it are right as of this epoch.
    float stretch = 1;       ///< No length grows by more than this.
    std::uint8_t traits = 0;
    bool visible = true;
    bool queued = false; ///< Is in NodeStore::movedBranches.
    Index node = none;
    Index firstChild = none;
};

} // namespace deuce::detail
