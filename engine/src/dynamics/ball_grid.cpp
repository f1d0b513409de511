#include "dynamics/ball_grid.hpp"

#include <bit>
#include <utility>

namespace deuce::detail::physics {
namespace {

constexpr std::int64_t stepBits = 6;
/// No box is wider than a cell, so with rounding, none reaches more steps than this from its middle one.
constexpr std::int64_t mostReach = (1 << stepBits) / 2 + 1;

/// A bit for each lane of 1.
template <class Bytes>
std::uint64_t bitsOf(Bytes lanes) {
    static_assert(std::endian::native == std::endian::little);
    return std::bit_cast<std::uint64_t>(lanes);
}

Id lowestLane(std::uint64_t bits) { return static_cast<Id>(std::countr_zero(bits)) / 8; }

constexpr std::uint64_t everyLane = 0x0101010101010101;

} // namespace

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

BallGrid::Steps BallGrid::Level::stepsOf(const Entry& entry) const {
    const auto stepAt = [this](const Vec& point) {
        constexpr double farthest = 0x1p46; // The shift makes truncation round down.
        return Cell(glm::clamp(point / width * double{1 << stepBits}, -farthest, farthest) + farthest);
    };
    return {stepAt(entry.min), stepAt(entry.max)};
}

/// Neighbours along x get neighbouring keys, and so share a cache line.
std::uint32_t BallGrid::keyOf(const Cell& cell, Id level) {
    const glm::vec<3, std::uint32_t> wrapped(cell);
    return wrapped.x + wrapped.y * 0x9E3779B1U + wrapped.z * 0x85EBCA77U + level * 0xC2B2AE3DU;
}

Id BallGrid::levelFor(const Entry& entry) {
    const double size = std::max(largest(Vec(entry.max) - Vec(entry.min)), std::numeric_limits<double>::min());
    for (Id level = 0; level < levels.size(); ++level) {
        if (size <= levels[level].width && size > levels[level].width / 2) return level;
    }
    double width = levels.empty() ? size * 1.25 : levels.front().width;
    while (width < size) width *= 2;
    while (width / 2 >= size) width /= 2;
    levels.push_back({width, {}});
    return static_cast<Id>(levels.size() - 1);
}

void BallGrid::changeLevel(Id ball, Id level) {
    if (entries[ball].level != nobody) {
        std::vector<Id>& members = levels[entries[ball].level].members;
        ranks[members.back()] = ranks[ball];
        members[ranks[ball]] = members.back();
        members.pop_back();
    }
    if (level == nobody) return;
    ranks[ball] = static_cast<Id>(levels[level].members.size());
    levels[level].members.push_back(ball);
}

Id BallGrid::trayWithRoom(std::uint32_t key) {
    if (freeTrays.empty() && buckets.size() <= 2 * trays.size()) {
        buckets.assign(std::bit_ceil(4 * trays.size() + 1), nobody);
        for (Id tray = 0; tray < trays.size(); ++tray)
            trays[tray].next = std::exchange(bucketOf(trays[tray].key), tray);
    }
    for (Id tray = bucketOf(key); tray != nobody; tray = trays[tray].next) {
        if (trays[tray].key == key && bitsOf(trays[tray].filled) != everyLane) return tray;
    }
    if (freeTrays.empty()) {
        freeTrays.push_back(static_cast<Id>(trays.size()));
        trays.emplace_back();
        ballInSlot.resize(trays.size() * traySize);
    }
    const Id tray = freeTrays.back();
    freeTrays.pop_back();
    trays[tray].key = key;
    trays[tray].next = std::exchange(bucketOf(key), tray);
    return tray;
}

void BallGrid::vacate(Id slot) {
    if (slot == nobody) return;
    Tray& tray = trays[slot / traySize];
    tray.filled[slot % traySize] = 0;
    if (bitsOf(tray.filled) != 0) return;
    Id* link = &bucketOf(tray.key);
    while (*link != slot / traySize) link = &trays[*link].next;
    freeTrays.push_back(std::exchange(*link, tray.next));
}

void BallGrid::place(Id ball, const Aabb& box) {
    if (ball >= entries.size()) {
        entries.resize(ball + 1);
        ranks.resize(ball + 1);
    }
    vacate(entries[ball].slot);
    Entry entry(box);
    entry.level = levelFor(entry);
    if (entry.level != entries[ball].level) changeLevel(ball, entry.level);

    const auto [first, last] = levels[entry.level].stepsOf(entry);
    const Id index = trayWithRoom(keyOf((first + last) >> (stepBits + 1), entry.level));
    Tray& tray = trays[index];
    const Id lane = lowestLane(bitsOf(tray.filled) ^ everyLane);
    for (int axis = 0; axis < 3; ++axis) {
        tray.first[axis][lane] = static_cast<std::uint8_t>(first[axis]);
        tray.span[axis][lane] = static_cast<std::uint8_t>(last[axis] - first[axis]);
    }
    tray.filled[lane] = 1;
    entry.slot = index * traySize + lane;
    ballInSlot[entry.slot] = ball;
    entries[ball] = entry;
}

void BallGrid::remove(Id ball) {
    if (ball >= entries.size()) return;
    vacate(entries[ball].slot);
    changeLevel(ball, nobody);
    entries[ball] = {};
}

/// Makes the first tray of each cell a lead, and returns their count.
std::size_t BallGrid::leadInto(Id level, const Cell& first, const Cell& last) {
    const auto across = static_cast<std::uint32_t>(last.x - first.x + 1);
    std::size_t count = 0;
    for (Cell cell = first; cell.z <= last.z; ++cell.z) {
        for (cell.y = first.y; cell.y <= last.y; ++cell.y) {
            if (leads.size() < count + across) leads.resize(2 * (count + across));
            for (std::uint32_t key = keyOf(cell, level), end = key + across; key != end; ++key) {
                const Id tray = bucketOf(key);
                leads[count] = {tray, key};
                count += tray != nobody ? 1 : 0;
            }
        }
    }
    return count;
}

/// Adds the slots whose steps may overlap `sought`.
void BallGrid::followLeads(std::size_t count, const Steps& sought, std::vector<Id>& slots) {
    std::array<Bytes, 3> last{};
    std::array<Bytes, 3> span{};
    std::array<Bytes, 3> telling{}; // A byte cannot rule anything out along a side that is too long for it.
    for (int axis = 0; axis < 3; ++axis) {
        const std::int64_t length = sought.last[axis] - sought.first[axis];
        last[axis] += static_cast<std::uint8_t>(sought.last[axis]);
        span[axis] += static_cast<std::uint8_t>(length);
        if (length + 2 * mostReach < 256) telling[axis] = ~Bytes{};
    }
    // One step down every bucket at once, so that the processor overlaps its cache misses.
    while (count > 0) {
        for (std::size_t place = 0; place < count; ++place) __builtin_prefetch(&trays[leads[place].tray]);
        for (std::size_t place = 0, end = std::exchange(count, 0); place < end; ++place) {
            const Lead lead = leads[place];
            const Tray& tray = trays[lead.tray];
            const auto overlaps = [&](int axis) {
                return bitsOf(((last[axis] - tray.first[axis]) & telling[axis]) <= span[axis] + tray.span[axis]);
            };
            std::uint64_t lanes = overlaps(0) & overlaps(1) & overlaps(2) & bitsOf(tray.filled);
            for (lanes = tray.key == lead.key ? lanes : 0; lanes != 0; lanes &= lanes - 1) {
                slots.push_back(lead.tray * traySize + lowestLane(lanes));
                __builtin_prefetch(&ballInSlot[slots.back()]);
            }
            leads[count] = {tray.next, lead.key};
            count += tray.next != nobody ? 1 : 0;
        }
    }
}

void BallGrid::findOverlapping(const Aabb& box, std::vector<Id>& found) {
    found.clear();
    const Entry sought(box);
    for (Id index = 0; index < levels.size(); ++index) {
        const Level& level = levels[index];
        if (level.members.empty()) continue;
        const Steps steps = level.stepsOf(sought);
        const Cell first = (steps.first - mostReach) >> stepBits;
        const Cell last = (steps.last + mostReach) >> stepBits;
        const Vec cells = Vec(last - first) + 1.0;
        if (cells.x * cells.y * cells.z <= static_cast<double>(level.members.size())) {
            followLeads(leadInto(index, first, last), steps, found);
        } else {
            for (const Id ball : level.members) found.push_back(entries[ball].slot);
        }
    }
    // So far `found` holds slots.
    for (Id& id : found) {
        id = ballInSlot[id];
        prefetch(id);
    }
    std::erase_if(found, [&](Id ball) { return !entries[ball].overlaps(sought); });
}

} // namespace deuce::detail::physics
