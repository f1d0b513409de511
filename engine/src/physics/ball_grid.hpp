#pragma once

#include "physics/maths.hpp"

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

private:
    using Cell = glm::vec<3, std::int64_t>;

    /// In floats, rounded outward, so that two fit in a cache line.
    struct alignas(32) Entry {
        glm::vec3 min{std::numeric_limits<float>::infinity()};
        std::uint32_t key = 0; ///< Of its cell. The low bits are its bucket.
        glm::vec3 max{-std::numeric_limits<float>::infinity()};
        Id next = nobody; ///< In the bucket.

        Entry() = default;
        explicit Entry(const Aabb& box);
        [[nodiscard]] bool overlaps(const Entry& other) const;
    };
    struct Filing {
        Id level = nobody;
        Id place = 0; ///< Among the level's members.
    };
    /// A ball to look at, if it is in the cell with that key.
    struct Lead {
        Id ball;
        std::uint32_t key;
    };
    struct Level {
        double width = 0;
        std::vector<Id> members;

        [[nodiscard]] Cell cellAt(const Vec& point) const;
    };

    static std::uint32_t keyOf(const Cell& cell, Id level);
    Id levelFor(const Aabb& box);
    void link(Id ball);
    std::size_t leadInto(Id level, const Cell& first, const Cell& last, std::size_t count);
    [[nodiscard]] std::size_t bucketOf(std::uint32_t key) const { return key & (buckets.size() - 1); }

    std::vector<Entry> entries;
    std::vector<Filing> filings;
    std::vector<Lead> leads;
    std::vector<Level> levels;
    std::vector<Id> buckets;
};

} // namespace deuce::detail::physics
