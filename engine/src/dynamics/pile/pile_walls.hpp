#pragma once

#include "dynamics/environment.hpp"

#include <span>

namespace deuce::detail::physics {

/// The obstacles round one ball of a pile, as planes that it must end the step in front of.
class PileWalls {
public:
    struct Wall {
        Id id;
        Patch patch;
        Id key;     ///< Tells it from the ball's other contacts.
        Vec normal; ///< At the end of the step.
        double startGap;
        double endGap; ///< If the ball stayed where it is.
        Vec surfaceVelocity;
        bool concave; ///< The surface curves in front of the plane.
    };
    struct Query {
        Vec position;
        double radius;
        double since; ///< When the ball is at `position`.
        double reach; ///< How far it may move. find() adds what a moving obstacle could push it by.
    };

    /// Those of all the balls that find() was called for.
    std::vector<Wall> walls;

    void find(const Environment& environment, Query& ball);
    /// Changes a ball's displacement and velocity so that it ends up behind none of its walls.
    static void keepInside(const Environment& environment, const Query& ball, std::span<const Wall> walls, Vec& moved,
                           Vec& velocity);

private:
    struct Candidate {
        Id part;
        ClosestPoint closest;
    };

    void findParts(const Environment& environment, Id id, Query& ball);
    void add(const Environment& environment, Id id, const Query& ball, const Candidate& local);

    std::vector<Id> nearby;
    std::vector<Id> parts;
    std::vector<Candidate> candidates;
};

} // namespace deuce::detail::physics
