#include "scene/name_table.hpp"

#include "base/ascii.hpp"

#include <utility>

namespace deuce::detail {
namespace {

std::uint32_t hashName(std::string_view name) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>{}(name));
}

} // namespace

std::size_t NameTable::cellOf(std::string_view name, std::uint32_t hash) const {
    const std::size_t mask = cells.size() - 1;
    std::size_t at = hash & mask;
    while (cells[at].first != none && (cells[at].hash != hash || entries[cells[at].first].name != name))
        at = (at + 1) & mask;
    return at;
}

void NameTable::grow() {
    const std::vector<Cell> old = std::exchange(cells, std::vector<Cell>(2 * cells.size()));
    for (const Cell& cell : old) {
        // No entry has an empty name, so that search ends at an empty cell.
        if (cell.first != none) cells[cellOf({}, cell.hash)] = cell;
    }
}

void NameTable::eraseCell(std::size_t cell) {
    // Later cells move back into the gap, unless that would put them before the cell that they hash to.
    const std::size_t mask = cells.size() - 1;
    for (std::size_t at = (cell + 1) & mask; cells[at].first != none; at = (at + 1) & mask) {
        if (((at - cells[at].hash) & mask) < ((at - cell) & mask)) continue;
        cells[cell] = cells[at];
        cell = at;
    }
    cells[cell] = {};
    --cellsInUse;
}

Index NameTable::add(std::string_view name, Index node) {
    if (name.empty()) return none;
    if (2 * cellsInUse >= cells.size()) grow();
    const std::uint32_t hash = hashName(name);
    Cell& cell = cells[cellOf(name, hash)];
    const Index entry = entries.take();
    const Index last = cell.first == none ? entry : entries[cell.first].previous;
    if (cell.first == none) {
        cell = {hash, entry};
        ++cellsInUse;
    }
    entries[entry] = {std::string(name), hash, node, cell.first, last};
    entries[last].next = entry;
    entries[cell.first].previous = entry;
    return entry;
}

void NameTable::remove(Index entry) {
    if (entry == none) return;
    const Entry& gone = entries[entry];
    entries[gone.previous].next = gone.next;
    entries[gone.next].previous = gone.previous;
    const std::size_t cell = cellOf(gone.name, gone.hash);
    if (gone.next == entry) {
        eraseCell(cell);
    } else if (cells[cell].first == entry) {
        cells[cell].first = gone.next;
    }
    entries.release(entry);
}

std::string_view NameTable::name(Index entry) const { return entry == none ? std::string_view{} : entries[entry].name; }

std::string_view NameTable::nearMatch(std::string_view name) const {
    for (const Cell& cell : cells) {
        if (cell.first != none && equalsIgnoringCase(entries[cell.first].name, name)) return entries[cell.first].name;
    }
    return {};
}

Index NameTable::firstNode(std::string_view name) const {
    const Index first = cells[cellOf(name, hashName(name))].first;
    return first == none ? none : entries[first].node;
}

} // namespace deuce::detail
