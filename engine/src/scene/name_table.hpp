#pragma once

#include "base/slots.hpp"
#include "scene/node_block.hpp"

#include <tsl/robin_set.h>

#include <string>
#include <string_view>

namespace deuce::detail {

/// Finds the first node of a name. Adding, removing and finding take constant time, however many share a name.
class NameTable {
public:
    NameTable() = default;
    NameTable(const NameTable&) = delete;
    NameTable& operator=(const NameTable&) = delete;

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
        Index node = none;
        Index next = none; // A ring of the nodes that share the name.
        Index previous = none;
    };
    /// The first entry of a ring. The set holds no text of its own, which keeps its buckets small.
    struct Head {
        mutable Index entry; // Any entry of the ring has the same name, and so the same hash.
    };
    /// Lets the set take heads and names alike.
    struct KeyText {
        using is_transparent = void;
        const Slots<Entry>* entries;

        [[nodiscard]] std::string_view text(Head head) const { return (*entries)[head.entry].name; }
        static std::string_view text(std::string_view name) { return name; }
    };
    struct Hash : KeyText {
        std::size_t operator()(const auto& key) const { return std::hash<std::string_view>{}(text(key)); }
    };
    struct Equal : KeyText {
        bool operator()(const auto& one, const auto& other) const { return text(one) == text(other); }
    };
    static constexpr bool storeHashes = true; // So that probing and growing read no entry.

    Slots<Entry> entries;
    tsl::robin_set<Head, Hash, Equal, std::allocator<Head>, storeHashes> heads{0, Hash{{&entries}}, Equal{{&entries}}};
};

} // namespace deuce::detail
