#include "scene/name_table.hpp"

#include "base/ascii.hpp"

#include <utility>

namespace deuce::detail {

Index NameTable::add(std::string_view name, Index node) {
    if (name.empty()) return none;
    const Index entry = entries.take();
    entries[entry] = {std::string(name), node, entry, entry};
    const Index first = heads.insert({entry}).first->entry;
    const Index last = std::exchange(entries[first].previous, entry);
    entries[last].next = entry;
    entries[entry].next = first;
    entries[entry].previous = last;
    return entry;
}

void NameTable::remove(Index entry) {
    if (entry == none) return;
    const Entry& gone = entries[entry];
    if (gone.next == entry) {
        heads.erase(Head{entry});
    } else {
        entries[gone.previous].next = gone.next;
        entries[gone.next].previous = gone.previous;
        if (const Head& head = *heads.find(Head{entry}); head.entry == entry) head.entry = gone.next;
    }
    entries.release(entry);
}

std::string_view NameTable::name(Index entry) const { return entry == none ? std::string_view{} : entries[entry].name; }

std::string_view NameTable::nearMatch(std::string_view name) const {
    for (const Head head : heads) {
        if (equalsIgnoringCase(entries[head.entry].name, name)) return entries[head.entry].name;
    }
    return {};
}

Index NameTable::firstNode(std::string_view name) const {
    const auto head = heads.find(name);
    return head == heads.end() ? none : entries[head->entry].node;
}

} // namespace deuce::detail
