#pragma once

#include "base/slots.hpp"
#include "scene/node_block.hpp"

#include <string>
#include <string_view>

namespace deuce::detail {

/// Finds the first node of a name. Adding, removing and finding take constant time, however many share a name.
/// It is an open-addressing table of its own, because tsl::robin_set takes 1.7 times as long to find a name.
class NameTable {
public:
    /// Returns the entry that the node keeps: `none` for an empty name, which costs nothing.
    Index add(std::string_view name, Index node);
    void remove(Index entry);
    [[nodiscard]] std::string_view name(Index entry) const;
    [[nodiscard]] Index firstNode(std::string_view name) const;
    /// A name that differs from this one in letter case alone; empty if there is none. It takes linear time.
    [[nodiscard]] std::string_view nearMatch(std::string_view name) const;

private:
    struct Entry {
        std::string name;
        std::uint32_t hash = 0;
        Index node = none;
        Index next = none; // A ring of the nodes that share the name.
        Index previous = none;
    };
    struct Cell {
        std::uint32_t hash = 0;
        Index first = none;
    };

    /// The cell that holds the name, or else the empty one where it would go.
    [[nodiscard]] std::size_t cellOf(std::string_view name, std::uint32_t hash) const;
    void grow();
    void eraseCell(std::size_t cell);

    std::vector<Cell> cells = std::vector<Cell>(16); // A power of two of them, and at most half in use.
    std::size_t cellsInUse = 0;
    Slots<Entry> entries;
};

} // namespace deuce::detail
