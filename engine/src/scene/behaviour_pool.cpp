#include "scene/node_access.hpp"

#include <algorithm>
#include <set>

namespace deuce::detail {

/// Pairs of a node's generation, which no other node of the scene has, and a serial.
struct Pool::ByNode {
    std::set<std::pair<std::uint32_t, std::uint64_t>> pairs;
};

Pool::Pool() = default;

Pool::~Pool() = default;

std::uint64_t Pool::addEntry(Node node, void* slot) {
    entries.push_back({node, ++lastSerial, slot});
    if (byNode) byNode->pairs.emplace(NodeAccess::generation(node), lastSerial);
    return lastSerial;
}

void Pool::beginUpdates() {
    if (hasGaps) sweep();
    running = entries.size();
}

void Pool::sweep() {
    hasGaps = false;
    std::vector<void*> unused;
    std::erase_if(entries, [&](const Entry& entry) {
        if (entry.node.alive()) return false;
        if (byNode) byNode->pairs.erase({NodeAccess::generation(entry.node), entry.serial});
        unused.push_back(entry.slot);
        return true;
    });
    // Last, since a destructor may attach or detach behaviours of this type.
    for (void* slot : unused) destroy(slot);
}

std::optional<std::size_t> Pool::placeOf(std::uint64_t serial) const {
    const auto entry = std::lower_bound(entries.begin(), entries.end(), serial,
                                        [](const Entry& known, std::uint64_t wanted) { return known.serial < wanted; });
    if (entry == entries.end() || entry->serial != serial || !entry->node.alive()) return std::nullopt;
    return entry - entries.begin();
}

void* Pool::find(std::uint64_t serial) const {
    const auto place = placeOf(serial);
    return place ? entries[*place].slot : nullptr;
}

std::optional<std::uint64_t> Pool::firstOn(Node node) {
    if (!byNode) {
        byNode = std::make_unique<ByNode>();
        for (const Entry& entry : entries) {
            if (entry.node.alive()) byNode->pairs.emplace(NodeAccess::generation(entry.node), entry.serial);
        }
    }
    const auto pair = byNode->pairs.lower_bound({NodeAccess::generation(node), 0});
    if (pair == byNode->pairs.end() || pair->first != NodeAccess::generation(node)) return std::nullopt;
    return pair->second;
}

void Pool::detach(std::uint64_t serial) {
    const auto place = placeOf(serial);
    if (!place) return;
    if (byNode) byNode->pairs.erase({NodeAccess::generation(entries[*place].node), serial});
    // The value stays until the next sweep, as it may be the one that is running.
    entries[*place].node = {};
    hasGaps = true;
}

Pool* poolFor(Node node, const void* identity, std::unique_ptr<Pool> (*make)()) {
    auto& pools = resolve(node, make != nullptr ? "attach" : "behaviour").state.pools;
    Pool* found = pools.find(identity);
    return found != nullptr || make == nullptr ? found : &pools.add(identity, make());
}

void throwDetached() { throw StaleHandle("this behaviour was detached, or its node was removed; check alive() first"); }

} // namespace deuce::detail
