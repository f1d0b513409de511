#pragma once

#include "dynamics/balls.hpp"

namespace deuce::detail::physics {

/// Shapes that report when a ball starts and stops touching them. They only watch the paths, and change none.
class Triggers {
public:
    ObstacleSet shapes;

    Id add();
    void remove(Id trigger);
    void removeBall(Id ball);
    [[nodiscard]] bool empty() const { return living == 0; }
    /// How many balls touch it.
    [[nodiscard]] std::size_t count(Id trigger) const { return counts[trigger]; }

    /// Adds the crossings of a ball on `arc` to `hits`, from the start of this step or its last sweep, until `to`.
    /// A ball leaves once its gap exceeds `margin`.
    void sweep(Id ball, const Arc& arc, double radius, double from, double to, double margin, std::vector<Hit>& hits);
    void beginStep() { ++steps; }

private:
    struct Visitor {
        std::vector<Id> inside;
        double sweptUntil = 0;
        std::uint64_t step = 0; ///< The one that `sweptUntil` is for.
    };

    std::vector<Visitor> visitors; // By ball.
    std::vector<std::size_t> counts;
    std::size_t living = 0;
    std::uint64_t steps = 0;
    std::vector<Id> nearby;
    std::vector<Id> parts;
};

} // namespace deuce::detail::physics
