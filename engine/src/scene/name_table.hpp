#pragma once

#include "scene/node_block.hpp"
#include "scene/slots.hpp"

#include <string>
#include <string_view>
#include <unordered_map>

namespace deuce::detail {

/// Finds the first node of a name. Adding, removing and finding take constant time, however many share a name.
class NameTable {
public:
    /// Returns the entry that the node keeps: `none` for an empty name, which costs nothing.
    Index add(std::string_view name, Index node);
    void remove(Index entry);
    [[nodiscard]] std::string_view name(Index entry) const;
    [[nodiscard]] Index firstNode(std::string_view name) const;

private:
    struct Hash {
        using is_transparent = void; // NOLINT(readability-identifier-naming): the standard library's name
        std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
    };
    using FirstEntries = std::unordered_map<std::string, Index, Hash, std::equal_to<>>;
    struct Entry {
        FirstEntries::value_type* group = nullptr;
        Index node = none;
        Index next = none; // A ring of the nodes that share the name.
        Index previous = none;
    };

    FirstEntries firstEntries;
    Slots<Entry> entries;
};

} // namespace deuce::detail
