#include "scene/name_table.hpp"

namespace deuce::detail {

Index NameTable::add(std::string_view name, Index node) {
    if (name.empty()) return none;
    const Index entry = entries.take();
    const auto [group, isNew] = firstEntries.try_emplace(std::string(name), entry);
    const Index first = group->second;
    const Index last = isNew ? entry : entries[first].previous;
    entries[entry] = {&*group, node, first, last};
    entries[last].next = entry;
    entries[first].previous = entry;
    return entry;
}

void NameTable::remove(Index entry) {
    if (entry == none) return;
    const Entry gone = entries[entry];
    entries[gone.previous].next = gone.next;
    entries[gone.next].previous = gone.previous;
    if (gone.next == entry) {
        firstEntries.erase(firstEntries.find(gone.group->first));
    } else if (gone.group->second == entry) {
        gone.group->second = gone.next;
    }
    entries.release(entry);
}

std::string_view NameTable::name(Index entry) const {
    return entry == none ? std::string_view{} : entries[entry].group->first;
}

Index NameTable::firstNode(std::string_view name) const {
    const auto group = firstEntries.find(name);
    return group == firstEntries.end() ? none : entries[group->second].node;
}

} // namespace deuce::detail
