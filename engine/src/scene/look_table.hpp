#pragma once

#include "scene/node_block.hpp"
#include "scene/slots.hpp"
#include "shapes/geometry.hpp"

#include <deuce/materials/material.hpp>

#include <unordered_map>

namespace deuce::detail {

/// All that shapes must have in common to be one draw. The material's colour is white: each node has its own.
struct Look {
    SharedGeometry geometry;
    Material material;
    std::size_t hash = 0;
    Index users = 0;
};

/// The looks that a scene's shapes use, each stored once and dropped with its last user.
class LookTable {
public:
    Index acquire(const SharedGeometry& geometry, Material material);
    void release(Index look);
    const Look& operator[](Index look) const { return looks[look]; }
    /// One more than the highest index.
    [[nodiscard]] Index size() const { return looks.size(); }

private:
    Slots<Look> looks;
    std::unordered_multimap<std::size_t, Index> byHash;
};

} // namespace deuce::detail
