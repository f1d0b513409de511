#include "scene/type_table.hpp"

#include "base/type_name.hpp"

#include <algorithm>

namespace deuce::detail {

std::string nameOf(const NodeType& type) {
    return type.custom != nullptr ? unqualifiedName(*type.custom->info) : type.name;
}

std::uint16_t TypeTable::indexOf(const NodeType& type) {
    const auto index = static_cast<std::uint16_t>(std::find(types.begin(), types.end(), &type) - types.begin());
    if (index == types.size()) types.push_back(&type);
    return index;
}

bool TypeTable::isA(const NodeType& type, const NodeType& wanted) const {
    for (const NodeType* at = &type; at != nullptr; at = at->parent) {
        if (at == &wanted) return true;
    }
    if (type.custom == nullptr || wanted.custom == nullptr) return false;
    const auto [known, isNew] = derivations.try_emplace({&type, &wanted});
    if (isNew) known->second = wanted.custom->catches(type.custom->throwPointer);
    return known->second;
}

} // namespace deuce::detail
