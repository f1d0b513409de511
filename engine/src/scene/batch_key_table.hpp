#pragma once

#include "base/slots.hpp"
#include "resources/batch_key.hpp"
#include "scene/node_block.hpp"

#include <unordered_map>

namespace deuce::detail {

/// The batch keys that a scene's shapes use. Each is stored once, and dropped with its last user.
class BatchKeyTable {
public:
    Index acquire(const SharedGeometry& geometry, const Material& material);
    void release(Index index);
    const BatchKey& operator[](Index index) const { return keys[index]; }
    /// One more than the highest index.
    [[nodiscard]] Index size() const { return keys.size(); }

private:
    /// Adds a user to that key if it matches.
    bool reuse(Index index, const SharedGeometry& geometry, const Material& material);

    Slots<BatchKey> keys;
    std::unordered_multimap<std::size_t, Index> byHash;
    Index latest = none; // Shapes are mostly added in runs of one kind, which then need no hashing.
};

} // namespace deuce::detail
