#include "physics/ball_grid.hpp"

#include <bit>

namespace deuce::detail::physics {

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
    if (ball >= entries.size()) entries.resize(ball + 1);
    if (buckets.size() < 4 * entries.size()) {
        buckets.assign(std::bit_ceil(4 * entries.size()), nobody);
        for (const Level& level : levels) {
            for (const Id member : level.members) link(member);
        }
    }
    const Id level = levelFor(box);
    std::vector<Id>& members = levels[level].members;
    entries[ball] = {box, keyOf(levels[level].cellAt(box.centre()), level), nobody, level,
                     static_cast<Id>(members.size())};
    members.push_back(ball);
    link(ball);
}

void BallGrid::remove(Id ball) {
    if (ball >= entries.size() || entries[ball].level == nobody) return;
    Entry& entry = entries[ball];
    Id* pointer = &buckets[bucketOf(entry.key)];
    while (*pointer != ball) pointer = &entries[*pointer].next;
    *pointer = entry.next;

    std::vector<Id>& members = levels[entry.level].members;
    entries[members.back()].placeInLevel = entry.placeInLevel;
    members[entry.placeInLevel] = members.back();
    members.pop_back();
    entry = {};
}

void BallGrid::findOverlapping(const Aabb& box, std::vector<Id>& found) const {
    found.clear();
    const auto searchCell = [&](std::uint32_t key) {
        for (Id ball = buckets[bucketOf(key)]; ball != nobody; ball = entries[ball].next) {
            if (entries[ball].key == key && entries[ball].box.overlaps(box)) found.push_back(ball);
        }
    };
    for (Id index = 0; index < levels.size(); ++index) {
        const Level& level = levels[index];
        if (level.members.empty()) continue;
        const Cell first = level.cellAt(box.min - level.width / 2);
        const Cell last = level.cellAt(box.max + level.width / 2);
        const Vec counts = Vec(last - first) + 1.0;
        if (counts.x * counts.y * counts.z > static_cast<double>(level.members.size())) {
            for (const Id ball : level.members) {
                if (entries[ball].box.overlaps(box)) found.push_back(ball);
            }
            continue;
        }
        for (Cell cell = first; cell.z <= last.z; ++cell.z) {
            for (cell.y = first.y; cell.y <= last.y; ++cell.y) {
                for (cell.x = first.x; cell.x <= last.x; ++cell.x) searchCell(keyOf(cell, index));
            }
        }
    }
}

} // namespace deuce::detail::physics
