#include "physics/ball_grid.hpp"

#include <bit>
#include <utility>

namespace deuce::detail::physics {

BallGrid::Entry::Entry(const Aabb& box) {
    constexpr double rounding = std::numeric_limits<float>::epsilon();
    constexpr double farthest = 1e37;
    min = glm::clamp(box.min - rounding * abs(box.min), -farthest, farthest);
    max = glm::clamp(box.max + rounding * abs(box.max), -farthest, farthest);
}

inline bool BallGrid::Entry::overlaps(const Entry& other) const {
    const glm::vec3 apart = glm::max(min - other.max, other.min - max);
    return std::max(std::max(apart.x, apart.y), apart.z) <= 0;
}

BallGrid::Cell BallGrid::Level::cellAt(const Vec& point) const {
    constexpr double farthest = 0x1p40; // The shift makes truncation round down.
    return Cell(glm::clamp(point / width, -farthest, farthest) + farthest);
}

/// Neighbours along x get neighbouring keys, and so share a cache line.
std::uint32_t BallGrid::keyOf(const Cell& cell, Id level) {
    const glm::vec<3, std::uint32_t> wrapped(cell);
    return wrapped.x + wrapped.y * 0x9E3779B1U + wrapped.z * 0x85EBCA77U + level * 0xC2B2AE3DU;
}

Id BallGrid::levelFor(const Aabb& box) {
    const double size = std::max(largest(box.max - box.min), std::numeric_limits<double>::min());
    for (Id level = 0; level < levels.size(); ++level) {
        if (size <= levels[level].width && size > levels[level].width / 2) return level;
    }
    double width = levels.empty() ? size * 1.25 : levels.front().width;
    while (width < size) width *= 2;
    while (width / 2 >= size) width /= 2;
    levels.push_back({width, {}});
    return static_cast<Id>(levels.size() - 1);
}

void BallGrid::link(Id ball) {
    Id& first = buckets[bucketOf(entries[ball].key)];
    entries[ball].next = first;
    first = ball;
}

void BallGrid::place(Id ball, const Aabb& box) {
    remove(ball);
    if (ball >= entries.size()) {
        entries.resize(ball + 1);
        filings.resize(ball + 1);
    }
    if (buckets.size() < 2 * entries.size()) {
        buckets.assign(std::bit_ceil(2 * entries.size()), nobody);
        for (const Level& level : levels) {
            for (const Id member : level.members) link(member);
        }
    }
    entries[ball] = Entry(box);
    const Aabb rounded = boxOf(ball);
    const Id level = levelFor(rounded);
    entries[ball].key = keyOf(levels[level].cellAt(rounded.centre()), level);
    filings[ball] = {level, static_cast<Id>(levels[level].members.size())};
    levels[level].members.push_back(ball);
    link(ball);
}

void BallGrid::remove(Id ball) {
    if (ball >= entries.size() || filings[ball].level == nobody) return;
    Id* pointer = &buckets[bucketOf(entries[ball].key)];
    while (*pointer != ball) pointer = &entries[*pointer].next;
    *pointer = entries[ball].next;
    entries[ball] = {};

    const Filing filing = filings[ball];
    std::vector<Id>& members = levels[filing.level].members;
    filings[members.back()].place = filing.place;
    members[filing.place] = members.back();
    members.pop_back();
    filings[ball] = {};
}

/// Adds the first ball of each cell to the `count` leads so far, and returns their new count.
std::size_t BallGrid::leadInto(Id level, const Cell& first, const Cell& last, std::size_t count) {
    const auto across = static_cast<std::uint32_t>(last.x - first.x + 1);
    for (Cell cell = first; cell.z <= last.z; ++cell.z) {
        for (cell.y = first.y; cell.y <= last.y; ++cell.y) {
            if (leads.size() < count + across) leads.resize(2 * (count + across));
            for (std::uint32_t key = keyOf(cell, level), end = key + across; key != end; ++key) {
                const Id ball = buckets[bucketOf(key)];
                leads[count] = {ball, key};
                count += ball != nobody ? 1 : 0;
            }
        }
    }
    return count;
}

void BallGrid::findOverlapping(const Aabb& box, std::vector<Id>& found) {
    found.clear();
    const Entry sought(box);
    std::size_t count = 0;
    for (Id index = 0; index < levels.size(); ++index) {
        const Level& level = levels[index];
        if (level.members.empty()) continue;
        const Cell first = level.cellAt(box.min - level.width / 2);
        const Cell last = level.cellAt(box.max + level.width / 2);
        const Vec cells = Vec(last - first) + 1.0;
        if (cells.x * cells.y * cells.z <= static_cast<double>(level.members.size())) {
            count = leadInto(index, first, last, count);
            continue;
        }
        for (const Id ball : level.members) {
            if (entries[ball].overlaps(sought)) found.push_back(ball);
        }
    }
    // One step down every bucket at once, and with no branches, so that the processor overlaps its cache misses.
    while (count > 0) {
        std::size_t kept = found.size();
        found.resize(kept + count);
        for (std::size_t place = 0, end = std::exchange(count, 0); place < end; ++place) {
            const Lead lead = leads[place];
            const Entry& entry = entries[lead.ball];
            found[kept] = lead.ball;
            kept += static_cast<std::size_t>(entry.key == lead.key) & static_cast<std::size_t>(entry.overlaps(sought));
            leads[count] = {entry.next, lead.key};
            count += entry.next != nobody ? 1 : 0;
        }
        found.resize(kept);
    }
}

} // namespace deuce::detail::physics
