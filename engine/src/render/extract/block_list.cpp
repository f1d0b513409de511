#include "render/extract/block_list.hpp"

#include "render/extract/look_traits.hpp"

#include <cstring>

namespace deuce::detail {
namespace {

std::array<Route, routeCount> reroutingFor(const BatchKey& look, bool ofSun) {
    const auto always = [](Route route) { return std::array{route, route, route, route, route, Route::Culled}; };
    const bool cutOut = look.material.alphaCutoff > 0;
    if (ofSun && !castsShadow(look)) return always(Route::Culled);
    if (!cutOut && hasClearParts(look)) return always(Route::Clear);
    const bool dot = isRayCast(look) && look.material.outline == 0;
    const bool hasWinding = !isRayCast(look) && look.geometry->hasWinding();
    const Route asDot = dot ? Route::Dot : Route::Solid;
    const bool speck = dot && !cutOut && (isLit(look) || !look.material.bitmap.empty());
    return {speck ? Route::Speck : asDot,
            asDot,
            Route::Solid,
            hasWinding ? Route::Mirrored : Route::Solid,
            Route::Clear,
            Route::Culled};
}

} // namespace

void groupByLook(BlockList& list, const NodeBlock& block, const BatchKeyTable& looks, bool ofSun) {
    std::array<std::uint64_t, blockSize> keys;
    std::uint16_t count = 0;
    for (Index slot = 0; slot < block.used; ++slot) {
        if (block.batchKey[slot] != none) keys[count++] = std::uint64_t{block.batchKey[slot]} * blockSize + slot;
    }
    std::sort(keys.begin(), keys.begin() + count);

    list.runs.clear();
    list.margin = 0;
    list.allowsDots = false;
    for (std::uint16_t member = 0; member < count; ++member) {
        const auto index = static_cast<Index>(keys[member] / blockSize);
        if (list.runs.empty() || list.runs.back().look != index) {
            const BatchKey& look = looks[index];
            list.runs.push_back({.look = index, .begin = member, .rerouted = reroutingFor(look, ofSun)});
            list.margin =
                std::max(list.margin, 2 * look.geometry->lineWidth + static_cast<float>(look.material.outline));
            list.allowsDots |= isPoint(list.runs.back().rerouted.front());
        }
        list.members[member] = keys[member] % blockSize;
        list.runs.back().end = member + 1;
    }
    list.batchKeysVersion = block.batchKeysVersion;
    list.stale = true;
}

void routeMembers(BlockList& list, const NodeBlock& block, const Sight& sight) {
    std::array<Route, blockSize> routes;
    list.depths = cullBlock(block, sight, list.margin * sight.pixelRatio, list.allowsDots, routes.data());
    const bool sameRoutes = !list.stale && std::memcmp(routes.data(), list.routes.data(), block.used) == 0;
    list.stale = !sameRoutes || list.boundsVersion != block.boundsVersion;
    list.boundsVersion = block.boundsVersion;
    if (sameRoutes) return;

    std::copy_n(routes.begin(), block.used, list.routes.begin());
    for (Run& run : list.runs) {
        // 11-bit counters in one register, as counters in memory would each wait on their last store.
        // That of Culled, the last, may overflow: nothing reads it.
        std::uint64_t counters = 0;
        for (const Index slot : list.slotsOf(run)) counters += std::uint64_t{1} << 11 * static_cast<int>(routes[slot]);
        run.count = {};
        for (const Route route : run.rerouted) {
            run.count[static_cast<std::size_t>(route)] += counters & 0x7FFU;
            counters >>= 11U;
        }
    }
}

} // namespace deuce::detail
