#pragma once

#include <deuce/scene/node_type.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace deuce::detail {

/// The type's public name, such as "Sphere".
std::string nameOf(const NodeType& type);

/// The node types that a scene uses, so that a node stores two bytes in place of a pointer.
class TypeTable {
public:
    /// Adds the type if it is new.
    std::uint16_t indexOf(const NodeType& type);
    const NodeType& operator[](std::uint16_t index) const { return *types[index]; }

    /// Whether `type` is `wanted`, or is derived from it.
    [[nodiscard]] bool isA(const NodeType& type, const NodeType& wanted) const;

private:
    std::vector<const NodeType*> types;
    /// Whether one custom type derives from another. Finding that out takes microseconds.
    mutable std::map<std::pair<const NodeType*, const NodeType*>, bool> derivations;
};

} // namespace deuce::detail
