#pragma once

#include "base/affine.hpp"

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
inline constexpr std::uint8_t translated = 2;      ///< In motion: `previous` has its position at the tick's start.
inline constexpr std::uint8_t rotatedOrScaled = 4; ///< In motion: `previous` has its rotation and scale.
inline constexpr std::uint8_t justLinked = 8;      ///< Added or reparented in this tick, so it has no previous pose.
inline constexpr std::uint8_t pendingMotion = 16;  ///< Its motion was set between ticks, and belongs to the next one.
inline constexpr std::uint8_t hasBranch = 32;      ///< It has or had a child.
inline constexpr std::uint8_t watched = 64;        ///< Some ChangeFeed lists its changes.
inline constexpr std::uint8_t hasComponents = 128; ///< Some ComponentStore may hold data for it.
} // namespace flag

/// Bits that say how a shape can be drawn.
namespace trait {
inline constexpr std::uint8_t nonUniformScale = 1;
inline constexpr std::uint8_t mirrored = 2;    ///< Its winding is reversed.
inline constexpr std::uint8_t translucent = 4; ///< Its colour's alpha is under 1.
inline constexpr std::uint8_t offCentre = 8;   ///< Its geometry's centre is not its origin.
inline constexpr std::uint8_t pixelWidth = 16; ///< It has a width in pixels, which its bounding sphere leaves out.
} // namespace trait

/// Where a block's nodes are in their parents' space.
struct Poses {
    Column<float> x, y, z;
    Column<glm::quat> rotation;
    Column<glm::vec3> scale;
    Column<float> boundingRadius; ///< Negative where nothing is drawn.
    Column<std::uint8_t> traits;

    [[nodiscard]] glm::vec3 position(Index slot) const { return {x[slot], y[slot], z[slot]}; }
    [[nodiscard]] Pose pose(Index slot) const { return {position(slot), rotation[slot], scale[slot]}; }
    void setPosition(Index slot, glm::vec3 to) {
        x[slot] = to.x;
        y[slot] = to.y;
        z[slot] = to.z;
    }
};

/// A bounding sphere in world space for each of a block's shapes. See updateWorldBounds.
struct WorldBounds {
    Column<float> x, y, z;
    Column<float> radius; ///< Negative where nothing is drawn.
    Column<std::uint8_t> traits;

    [[nodiscard]] glm::vec3 centre(Index slot) const { return {x[slot], y[slot], z[slot]}; }
};

/// 1024 nodes, field by field. A block never moves, and is the unit of both change and parallel work.
struct NodeBlock {
    Column<std::uint32_t> generation{}; ///< 0 in a free slot.
    Column<std::uint8_t> flags;
    Column<std::uint16_t> type; ///< In the TypeTable.
    Poses local;
    Column<Index> parent;                   ///< The parent's Branch.
    Column<Index> branch;                   ///< Its own Branch, once it has had a child.
    Column<Index> nextSibling, prevSibling; ///< A ring.
    Column<Index> name;
    Column<Index> batchKey; ///< `none` unless it is a shape.
    Column<glm::vec3> size; ///< Stretches the batch key's geometry.
    Column<Color> color;
    WorldBounds bounds;
    std::unique_ptr<Poses> previous; ///< Made when a node here first has motion.

    Index used = 0;                     ///< Slots from here on were never filled.
    Index siblingsFrom = 0;             ///< Slots from here on are known to share a parent, as all do in a flat scene.
    bool hasColors = false;             ///< Whether any shape here was ever other than white.
    bool hasRotationOrScale = false;    ///< Whether any node here was ever rotated or scaled.
    bool inMotion = false;              ///< Whether any node here is in motion or was just linked.
    bool changed = true;                ///< Whether `bounds` is out of date.
    std::uint64_t boundsVersion = 0;    ///< Rises whenever `bounds` is brought up to date.
    std::uint64_t batchKeysVersion = 1; ///< Rises whenever a slot's batch key changes.
};

/// What only a node with children needs. Leaves store no world transform, which keeps them small.
struct Branch {
    Index node = none;
    Index firstChild = none;
    bool queued = false; ///< Is in NodeStore::movedBranches.

    // A cache, which is filled when it is read.
    bool valid = false; ///< If true, so it is for every ancestor.
    Affine world;
    float maxScale = 1; ///< No length grows by a larger factor.
    std::uint8_t traits = 0;
    bool visible = true;
    // The child branches that are valid, so that a move visits only the caches that it spoils.
    Index firstValidChild = none;
    Index nextValid = none;
    Index previousValid = none;
};

} // namespace deuce::detail
