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
    [[nodiscard]] Aabb boxOf(Id ball) const { return ball < entries.size() ? entries[ball].box : Aabb{}; }
    /// Replaces `found` with the balls whose boxes overlap `box`.
    void findOverlapping(const Aabb& box, std::vector<Id>& found) const;

private:
    using Cell = glm::vec<3, std::int64_t>;

    struct Entry {
        Aabb box;
        std::uint32_t key = 0; ///< Of its cell. The low bits are its bucket.
        Id next = nobody;      ///< In the bucket.
        Id level = nobody;
        Id placeInLevel = 0;
    };
    struct Level {
        double width = 0;
        std::vector<Id> members;

        [[nodiscard]] Cell cellAt(const Vec& point) const;
    };

    static std::uint32_t keyOf(const Cell& cell, Id level);
    Id levelFor(const Aabb& box);
    void link(Id ball);
    [[nodiscard]] std::size_t bucketOf(std::uint32_t key) const { return key & (buckets.size() - 1); }

    std::vector<Entry> entries;
    std::vector<Level> levels;
    std::vector<Id> buckets;
};

} // namespace deuce::detail::physics
