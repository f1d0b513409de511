#include "scene/batch_key_table.hpp"

namespace deuce::detail {

namespace {

constexpr Color keyColor{1, 1, 1, 1};

} // namespace

bool BatchKeyTable::reuse(Index index, const SharedGeometry& geometry, const Material& material) {
    BatchKey& key = keys[index];
    // The colour does not count. Lending it to the key is far cheaper than copying the whole material.
    key.material.color = material.color;
    const bool matches = key.geometry == geometry && key.material == material;
    key.material.color = keyColor;
    key.users += matches ? 1 : 0;
    return matches;
}

Index BatchKeyTable::acquire(const SharedGeometry& geometry, const Material& material) {
    if (latest != none && reuse(latest, geometry, material)) return latest;
    const std::size_t hash = hashBatchKey(geometry.get(), material);
    for (auto [entry, end] = byHash.equal_range(hash); entry != end; ++entry) {
        if (reuse(entry->second, geometry, material)) return latest = entry->second;
    }
    // Copied first, as the arguments may lie in the array that take() moves.
    BatchKey key{geometry, material, hash, 1};
    key.material.color = keyColor;
    const Index index = keys.take();
    keys[index] = std::move(key);
    byHash.emplace(hash, index);
    return latest = index;
}

void BatchKeyTable::release(Index index) {
    if (index == none || --keys[index].users > 0) return;
    auto entry = byHash.equal_range(keys[index].hash).first;
    while (entry->second != index) ++entry;
    byHash.erase(entry);
    keys[index] = {};
    keys.release(index);
}

} // namespace deuce::detail
