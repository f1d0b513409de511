#include "dynamics/ball_grid.hpp"

#include "base/compiler.hpp"

#include <bit>
#include <span>
#include <utility>

namespace deuce::detail::physics {
namespace {

constexpr std::int64_t stepBits = 6;
/// No box is wider than a cell, so with rounding, none reaches more steps than this from its middle one.
constexpr std::int64_t maxHalfExtent = (1 << stepBits) / 2 + 1;

/// A bit for each lane of 1.
template <class Bytes>
std::uint64_t bitsOf(Bytes lanes) {
    static_assert(std::endian::native == std::endian::little);
    return bitCast<std::uint64_t>(lanes);
}

Id lowestLane(std::uint64_t bits) { return static_cast<Id>(std::countr_zero(bits)) / 8; }

constexpr std::uint64_t everyLane = 0x0101010101010101;

/// Sets each lane in which ((last − first) & mask) <= querySpan + span, modulo 256, to 255.
std::uint64_t lanesInRange(std::uint64_t last, std::uint64_t first, std::uint64_t mask, std::uint64_t querySpan,
                           std::uint64_t span) {
#ifdef __GNUC__
    using Lanes [[gnu::vector_size(8)]] = std::uint8_t;
#else
    using Lanes = std::array<std::uint8_t, 8>;
#endif
    const auto lanes = [](std::uint64_t bits) { return bitCast<Lanes>(bits); };
#ifdef __GNUC__
    return bitsOf(((lanes(last) - lanes(first)) & lanes(mask)) <= lanes(querySpan) + lanes(span));
#else
    Lanes within{};
    for (std::size_t at = 0; at < within.size(); ++at) {
        const int offset = (lanes(last)[at] - lanes(first)[at]) & lanes(mask)[at];
        within[at] = offset <= ((lanes(querySpan)[at] + lanes(span)[at]) & 255) ? 255 : 0;
    }
    return bitsOf(within);
#endif
}

} // namespace

BallGrid::Entry::Entry(const Aabb& box) {
    constexpr double rounding = std::numeric_limits<float>::epsilon();
    constexpr double limit = 1e37;
    min = glm::clamp(box.min - rounding * abs(box.min), -limit, limit);
    max = glm::clamp(box.max + rounding * abs(box.max), -limit, limit);
}

inline bool BallGrid::Entry::overlaps(const Entry& other) const {
    const glm::vec3 apart = glm::max(min - other.max, other.min - max);
    return std::max(std::max(apart.x, apart.y), apart.z) <= 0;
}

BallGrid::Steps BallGrid::Level::stepsOf(const Entry& entry) const {
    const auto stepAt = [this](const Vec& point) {
        constexpr double limit = 0x1p46; // The shift makes truncation round down.
        return Cell(glm::clamp(point / width * double{1 << stepBits}, -limit, limit) + limit);
    };
    return {stepAt(entry.min), stepAt(entry.max)};
}

/// Neighbours along x get neighbouring keys, and so share a cache line.
std::uint32_t BallGrid::keyOf(const Cell& cell, Id level) {
    const glm::vec<3, std::uint32_t> wrapped(cell);
    return wrapped.x + wrapped.y * 0x9E3779B1U + wrapped.z * 0x85EBCA77U + level * 0xC2B2AE3DU;
}

Id BallGrid::levelFor(double size) {
    for (Id level = 0; level < levels.size(); ++level) {
        if (size <= levels[level].width && size > levels[level].width / 2) return level;
    }
    double width = levels.empty() ? size * 1.1 : levels.front().width;
    while (width < size) width *= 2;
    while (width / 2 >= size) width /= 2;
    levels.push_back({width, {}});
    return static_cast<Id>(levels.size() - 1);
}

void BallGrid::changeLevel(Id ball, Id level) {
    if (entries[ball].level != noId) {
        std::vector<Id>& members = levels[entries[ball].level].members;
        memberIndices[members.back()] = memberIndices[ball];
        members[memberIndices[ball]] = members.back();
        members.pop_back();
    }
    if (level == noId) return;
    memberIndices[ball] = static_cast<Id>(levels[level].members.size());
    levels[level].members.push_back(ball);
}

Id BallGrid::bucketWithRoom(std::uint32_t key) {
    if (freeBuckets.empty() && table.size() <= 2 * buckets.size()) {
        table.assign(std::bit_ceil(4 * buckets.size() + 1), noId);
        for (Id bucket = 0; bucket < buckets.size(); ++bucket)
            buckets[bucket].next = std::exchange(chainOf(buckets[bucket].key), bucket);
    }
    for (Id bucket = chainOf(key); bucket != noId; bucket = buckets[bucket].next) {
        if (buckets[bucket].key == key && bitsOf(buckets[bucket].filled) != everyLane) return bucket;
    }
    if (freeBuckets.empty()) {
        freeBuckets.push_back(static_cast<Id>(buckets.size()));
        buckets.emplace_back();
        ballInSlot.resize(buckets.size() * bucketSize);
    }
    const Id bucket = freeBuckets.back();
    freeBuckets.pop_back();
    buckets[bucket].key = key;
    buckets[bucket].next = std::exchange(chainOf(key), bucket);
    return bucket;
}

void BallGrid::releaseSlot(Id slot) {
    if (slot == noId) return;
    CellBucket& bucket = buckets[slot / bucketSize];
    bucket.filled[slot % bucketSize] = 0;
    if (bitsOf(bucket.filled) != 0) return;
    Id* link = &chainOf(bucket.key);
    while (*link != slot / bucketSize) link = &buckets[*link].next;
    freeBuckets.push_back(std::exchange(*link, bucket.next));
}

void BallGrid::place(Id ball, const Aabb& box, double minWidth) {
    if (ball >= entries.size()) {
        entries.resize(ball + 1);
        memberIndices.resize(ball + 1);
    }
    releaseSlot(entries[ball].slot);
    Entry entry(box);
    entry.level =
        levelFor(std::max({maxOf(Vec(entry.max) - Vec(entry.min)), minWidth, std::numeric_limits<double>::min()}));
    if (entry.level != entries[ball].level) changeLevel(ball, entry.level);

    const auto [first, last] = levels[entry.level].stepsOf(entry);
    const Id index = bucketWithRoom(keyOf((first + last) >> (stepBits + 1), entry.level));
    CellBucket& bucket = buckets[index];
    const Id lane = lowestLane(bitsOf(bucket.filled) ^ everyLane);
    for (int axis = 0; axis < 3; ++axis) {
        bucket.first[axis][lane] = static_cast<std::uint8_t>(first[axis]);
        bucket.span[axis][lane] = static_cast<std::uint8_t>(last[axis] - first[axis]);
    }
    bucket.filled[lane] = 1;
    entry.slot = index * bucketSize + lane;
    ballInSlot[entry.slot] = ball;
    entries[ball] = entry;
}

void BallGrid::remove(Id ball) {
    if (ball >= entries.size()) return;
    releaseSlot(entries[ball].slot);
    changeLevel(ball, noId);
    entries[ball] = {};
}

/// Makes the first bucket of each cell a candidate, and returns their count.
std::size_t BallGrid::addCandidates(Id level, const Cell& first, const Cell& last,
                                    std::vector<Candidate>& candidates) const {
    const auto across = static_cast<std::uint32_t>(last.x - first.x + 1);
    std::size_t count = 0;
    for (Cell cell = first; cell.z <= last.z; ++cell.z) {
        for (cell.y = first.y; cell.y <= last.y; ++cell.y) {
            if (candidates.size() < count + across) candidates.resize(2 * (count + across));
            for (std::uint32_t key = keyOf(cell, level), end = key + across; key != end; ++key) {
                const Id bucket = table[key & (table.size() - 1)];
                candidates[count] = {bucket, key};
                count += bucket != noId ? 1 : 0;
            }
        }
    }
    return count;
}

/// Adds the balls whose steps may overlap `query`.
void BallGrid::testCandidates(std::size_t count, const Steps& query, std::vector<Id>& found,
                              std::vector<Candidate>& candidates) const {
    std::array<std::uint64_t, 3> last{};
    std::array<std::uint64_t, 3> span{};
    std::array<std::uint64_t, 3> usable{}; // A byte cannot rule anything out along a side that is too long for it.
    for (int axis = 0; axis < 3; ++axis) {
        const std::int64_t length = query.last[axis] - query.first[axis];
        last[axis] = everyLane * static_cast<std::uint8_t>(query.last[axis]);
        span[axis] = everyLane * static_cast<std::uint8_t>(length);
        if (length + 2 * maxHalfExtent < 256) usable[axis] = ~std::uint64_t{0};
    }
    std::array<std::pair<Id, std::uint64_t>, 16> hits; // A bucket, and its lanes that may overlap.
    std::size_t hitCount = 0;
    const auto listHits = [&] {
        for (auto [bucket, lanes] : std::span(hits).first(std::exchange(hitCount, 0))) {
            do found.push_back(ballInSlot[bucket * bucketSize + lowestLane(lanes)]);
            while ((lanes &= lanes - 1) != 0);
        }
    };
    // One step down every chain at once, so that the processor overlaps its cache misses.
    while (count > 0) {
        for (std::size_t place = 0; place < count; ++place) {
            detail::prefetch(&buckets[candidates[place].bucket]);
            detail::prefetch(&ballInSlot[candidates[place].bucket * bucketSize]);
        }
        for (std::size_t place = 0, end = std::exchange(count, 0); place < end; ++place) {
            const Candidate candidate = candidates[place];
            const CellBucket& bucket = buckets[candidate.bucket];
            const auto overlaps = [&](int axis) {
                return lanesInRange(last[axis], bitsOf(bucket.first[axis]), usable[axis], span[axis],
                                    bitsOf(bucket.span[axis]));
            };
            const std::uint64_t lanes = overlaps(0) & overlaps(1) & overlaps(2) & bitsOf(bucket.filled);
            // With no branch, as which buckets have a box is unpredictable.
            hits[hitCount] = {candidate.bucket, lanes};
            hitCount += static_cast<std::size_t>(bucket.key == candidate.key) & static_cast<std::size_t>(lanes != 0);
            if (hitCount == hits.size()) listHits();
            candidates[count] = {bucket.next, candidate.key};
            count += bucket.next != noId ? 1 : 0;
        }
    }
    listHits();
}

void BallGrid::findNear(const Aabb& box, std::vector<Id>& found, std::vector<Candidate>& candidates) const {
    found.clear();
    const Entry query(box);
    for (Id index = 0; index < levels.size(); ++index) {
        const Level& level = levels[index];
        if (level.members.empty()) continue;
        const Steps steps = level.stepsOf(query);
        const Cell first = (steps.first - maxHalfExtent) >> stepBits;
        const Cell last = (steps.last + maxHalfExtent) >> stepBits;
        const Vec cells = Vec(last - first) + 1.0;
        if (cells.x * cells.y * cells.z <= static_cast<double>(level.members.size())) {
            testCandidates(addCandidates(index, first, last, candidates), steps, found, candidates);
        } else {
            for (const Id ball : level.members) {
                if (entries[ball].overlaps(query)) found.push_back(ball);
            }
        }
    }
}

void BallGrid::findOverlapping(const Aabb& box, std::vector<Id>& found, std::vector<Candidate>& candidates) const {
    findNear(box, found, candidates);
    for (const Id ball : found) prefetch(ball);
    const Entry query(box);
    std::erase_if(found, [&](Id ball) { return !entries[ball].overlaps(query); });
}

} // namespace deuce::detail::physics
