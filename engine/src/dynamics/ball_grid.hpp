#pragma once

#include "base/compiler.hpp"
#include "dynamics/maths.hpp"

#include <array>
#include <vector>

namespace deuce::detail::physics {

/// The broad phase for balls, which are many and always moving: a hashed grid for each size of box.
/// The hash table is chained through the buckets themselves, so that one query can prefetch all of its cells at once.
/// A box is filed under the cell of its centre, in the finest grid whose cells are as wide as it is.
class BallGrid {
public:
    /// A bucket to look at, if it is of the cell with that key.
    struct Candidate {
        Id bucket;
        std::uint32_t key;
    };

    /// Adds the ball, or moves it. It is filed as if it were at least `minWidth` wide, as each grid that is in use
    /// costs every query time.
    void place(Id ball, const Aabb& box, double minWidth = 0);
    void remove(Id ball);
    /// Empty for a ball that is not here.
    [[nodiscard]] Aabb boxOf(Id ball) const {
        return ball < entries.size() ? Aabb{entries[ball].min, entries[ball].max} : Aabb{};
    }
    /// Replaces `found` with the balls whose boxes overlap `box`, or all but do.
    void findOverlapping(const Aabb& box, std::vector<Id>& found) { findOverlapping(box, found, scratch); }
    /// The same on any thread, each with its own `candidates`.
    void findOverlapping(const Aabb& box, std::vector<Id>& found, std::vector<Candidate>& candidates) const;
    /// The same but quicker, and with a few more balls.
    void findNear(const Aabb& box, std::vector<Id>& found, std::vector<Candidate>& candidates) const;
    DEUCE_ALWAYS_INLINE void prefetch(Id ball) const {
        if (ball < entries.size()) detail::prefetch(&entries[ball]);
    }
    /// Starts to load where the ball is filed. It reads what prefetch() loads.
    DEUCE_ALWAYS_INLINE void prefetchBucket(Id ball) const {
        if (ball >= entries.size() || entries[ball].slot == noId) return;
        const Id bucket = entries[ball].slot / bucketSize;
        detail::prefetch(&buckets[bucket]);
        detail::prefetch(&ballInSlot[entries[ball].slot]);
    }

private:
    static constexpr Id bucketSize = 8;
    using Cell = glm::vec<3, std::int64_t>;
    using Bytes = std::array<std::uint8_t, bucketSize>;

    /// In floats, rounded outward, so that two fit in a cache line.
    struct alignas(32) Entry {
        glm::vec3 min{std::numeric_limits<float>::infinity()};
        Id level = noId;
        glm::vec3 max{-std::numeric_limits<float>::infinity()};
        Id slot = noId; ///< Its bucket × bucketSize, plus its lane there.

        Entry() = default;
        explicit Entry(const Aabb& box);
        [[nodiscard]] bool overlaps(const Entry& other) const;
    };
    /// A box in whole steps, of which a cell has 64.
    struct Steps {
        Cell first;
        Cell last;
    };
    /// Up to eight boxes of one cell in one cache line, to be ruled out together. Steps are kept modulo 256.
    struct alignas(64) CellBucket {
        std::array<Bytes, 3> first{};
        std::array<Bytes, 3> span{};
        Bytes filled{};        ///< 1 in a lane that holds a box.
        std::uint32_t key = 0; ///< Of its cell. The low bits are its place in `table`.
        Id next = noId;        ///< In the same chain.
    };
    struct Level {
        double width = 0;
        std::vector<Id> members;

        [[nodiscard]] Steps stepsOf(const Entry& entry) const;
    };

    static std::uint32_t keyOf(const Cell& cell, Id level);
    [[nodiscard]] Id& chainOf(std::uint32_t key) { return table[key & (table.size() - 1)]; }
    Id levelFor(double size);
    void changeLevel(Id ball, Id level);
    Id bucketWithRoom(std::uint32_t key);
    void releaseSlot(Id slot);
    std::size_t addCandidates(Id level, const Cell& first, const Cell& last, std::vector<Candidate>& candidates) const;
    void testCandidates(std::size_t count, const Steps& query, std::vector<Id>& found,
                        std::vector<Candidate>& candidates) const;

    std::vector<Entry> entries;
    std::vector<Id> memberIndices; // Of each ball among its level's members.
    std::vector<Level> levels;
    std::vector<Id> table;
    std::vector<CellBucket> buckets;
    std::vector<Id> freeBuckets;
    std::vector<Id> ballInSlot;
    std::vector<Candidate> scratch;
};

} // namespace deuce::detail::physics
