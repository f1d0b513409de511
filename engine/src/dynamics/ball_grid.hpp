#pragma once

#include "dynamics/maths.hpp"

#include <array>
#include <vector>

namespace deuce::detail::physics {

/// The broad phase for balls, which are many and always moving: a hashed grid for each size of box.
/// A box is filed under the cell of its centre, in the finest grid whose cells are as wide as it is.
class BallGrid {
public:
    /// Adds the ball, or moves it.
    void place(Id ball, const Aabb& box);
    void remove(Id ball);
    /// Empty for a ball that is not here.
    [[nodiscard]] Aabb boxOf(Id ball) const {
        return ball < entries.size() ? Aabb{entries[ball].min, entries[ball].max} : Aabb{};
    }
    /// Replaces `found` with the balls whose boxes overlap `box`, or all but do.
    void findOverlapping(const Aabb& box, std::vector<Id>& found);
    [[gnu::always_inline]] void prefetch(Id ball) const {
        if (ball < entries.size()) __builtin_prefetch(&entries[ball]);
    }

private:
    static constexpr Id traySize = 8;
    using Cell = glm::vec<3, std::int64_t>;
    using Bytes [[gnu::vector_size(traySize)]] = std::uint8_t;

    /// In floats, rounded outward, so that two fit in a cache line.
    struct alignas(32) Entry {
        glm::vec3 min{std::numeric_limits<float>::infinity()};
        Id level = nobody;
        glm::vec3 max{-std::numeric_limits<float>::infinity()};
        Id slot = nobody; ///< Its tray × traySize, plus its lane there.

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
    struct alignas(64) Tray {
        std::array<Bytes, 3> first{};
        std::array<Bytes, 3> span{};
        Bytes filled{};        ///< 1 in a lane that holds a box.
        std::uint32_t key = 0; ///< Of its cell. The low bits are its bucket.
        Id next = nobody;      ///< In the bucket.
    };
    /// A tray to look at, if it is of the cell with that key.
    struct Lead {
        Id tray;
        std::uint32_t key;
    };
    struct Level {
        double width = 0;
        std::vector<Id> members;

        [[nodiscard]] Steps stepsOf(const Entry& entry) const;
    };

    static std::uint32_t keyOf(const Cell& cell, Id level);
    [[nodiscard]] Id& bucketOf(std::uint32_t key) { return buckets[key & (buckets.size() - 1)]; }
    Id levelFor(const Entry& entry);
    void changeLevel(Id ball, Id level);
    Id trayWithRoom(std::uint32_t key);
    void vacate(Id slot);
    std::size_t leadInto(Id level, const Cell& first, const Cell& last);
    void followLeads(std::size_t count, const Steps& sought, std::vector<Id>& slots);

    std::vector<Entry> entries;
    std::vector<Id> ranks; // Of each ball among its level's members.
    std::vector<Level> levels;
    std::vector<Id> buckets;
    std::vector<Tray> trays;
    std::vector<Id> freeTrays;
    std::vector<Id> ballInSlot;
    std::vector<Lead> leads;
};

} // namespace deuce::detail::physics
