#pragma once

#include "render/extract/culling.hpp"
#include "scene/node_store.hpp"

#include <span>
#include <vector>

namespace deuce::detail {

/// The shapes of one block that share a look.
struct Run {
    Index look = none;
    std::uint16_t begin = 0; ///< In BlockList::members.
    std::uint16_t end = 0;
    std::array<Route, routeCount> rerouted{}; ///< What the look makes of each route that culling suggests.
    std::array<Index, routeCount> count{};
    std::array<Index, batchedRoutes> first{}; ///< Where its records start.

    [[nodiscard]] Index countOf(Route route) const { return count[static_cast<std::size_t>(route)]; }
    /// How many DotRecords it has.
    [[nodiscard]] Index dotCount() const { return countOf(Route::Speck) + countOf(Route::Dot); }
    [[nodiscard]] Index firstOf(Route route) const { return first[static_cast<std::size_t>(route)]; }
    /// How many ShapeRecords it has.
    [[nodiscard]] Index shapeCount() const {
        return countOf(Route::Solid) + countOf(Route::Mirrored) + countOf(Route::Clear);
    }
};

/// One block's share of a draw list.
struct BlockList {
    std::vector<Run> runs;
    std::array<std::uint16_t, blockSize> members{}; ///< Slots, grouped by look.
    std::array<Route, blockSize> routes{};          ///< By slot, as culling suggests them.
    std::vector<Index> clearPlaces;                 ///< The record of each clear member, in order.
    Depths depths;
    float margin = 0;
    bool allowsDots = false;
    bool stale = true; ///< Whether its records need writing.
    std::uint64_t batchKeysVersion = 0;
    std::uint64_t boundsVersion = 0;

    [[nodiscard]] std::span<const std::uint16_t> slotsOf(const Run& run) const {
        return {members.data() + run.begin, members.data() + run.end};
    }
    [[nodiscard]] Route routeOf(const Run& run, Index slot) const {
        return run.rerouted[static_cast<std::size_t>(routes[slot])];
    }
};

/// Groups the slots by look. Only a change of look calls for it, never a move.
void groupByLook(BlockList& list, const NodeBlock& block, const BatchKeyTable& looks, bool ofSun);

/// Culls the block, and counts each run's routes.
void routeMembers(BlockList& list, const NodeBlock& block, const Sight& sight);

/// Writes the block's records to their places in the two arrays.
void packBlock(const BlockList& list, const NodeBlock& block, const NodeStore& store, DotRecord* dots,
               ShapeRecord* shapes);

} // namespace deuce::detail
