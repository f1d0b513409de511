#include "scene/batch_key_table.hpp"

namespace deuce::detail {

Index BatchKeyTable::acquire(const SharedGeometry& geometry, Material material) {
    material.color = {1, 1, 1, 1};
    const std::size_t hash = hashBatchKey(geometry.get(), material);
    for (auto [entry, end] = byHash.equal_range(hash); entry != end; ++entry) {
        BatchKey& key = keys[entry->second];
        if (key.geometry == geometry && key.material == material) {
            ++key.users;
            return entry->second;
        }
    }
    // Copied first, as `geometry` may lie in the array that take() moves.
    BatchKey key{geometry, std::move(material), hash, 1};
    const Index index = keys.take();
    keys[index] = std::move(key);
    byHash.emplace(hash, index);
    return index;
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
