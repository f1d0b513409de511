#pragma once

#include "base/compiler.hpp"
#include "dynamics/ball_grid.hpp"
#include "dynamics/contact/trajectory_planner.hpp"

#include <utility>

namespace deuce::detail::physics {

enum class Mode : std::uint8_t {
    Unused,    ///< A free slot.
    Unplanned, ///< Changed between ticks, and has no plan yet.
    Moving,    ///< Follows its arc exactly.
    Resting,   ///< Still, and borne by obstacles alone.
    Piled,     ///< Moved by the pile solver. Its arc is a straight guess, for other balls to aim at.
    Sleeping,  ///< Part of a pile that sleeps.
    Held,      ///< Moved only from outside, in a straight line through each tick. It meets nothing.
};

inline bool isAsleep(Mode mode) { return mode == Mode::Resting || mode == Mode::Sleeping; }
inline bool inPile(Mode mode) { return mode == Mode::Piled || mode == Mode::Sleeping; }

/// Something that happened to a ball, for whoever listens.
struct Hit {
    enum class Kind : std::uint8_t { Obstacle, Ball, Enter, Exit };

    Id ball = noId;
    Id other = noId; ///< The obstacle, ball or trigger.
    Kind kind = Kind::Obstacle;
    double time = 0;
    Vec point{0}; ///< At a trigger, the ball's centre.
    Vec normal{0};
    double speed = 0;
    Vec velocity{0}; ///< At a trigger.
};

/// What is needed of a ball only at its events.
struct Ball {
    std::uint32_t version = 0; ///< Rises with each new arc, which cancels the events predicted for the last.
    bool hitsBalls = true;
    bool reports = false; ///< Whether anyone listens for its impacts.
    bool listedAwake = false;
    bool leftPile = false; ///< And has neither rested nor been set since.
    Id group = noId;
    Body body;
    PlanState plan;
    std::uint32_t countedTick = 0; ///< The tick that the two counts are for.
    std::uint32_t events = 0;
    std::uint32_t ballHits = 0;
};

/// Inlined by force, or else GCC takes it for a function with no effect and drops the call.
template <class T>
DEUCE_ALWAYS_INLINE inline void prefetchAll(const T& object) {
    constexpr std::size_t cacheLine = 64;
    const auto* bytes = reinterpret_cast<const char*>(&object);
    for (std::size_t offset = 0; offset < sizeof(T); offset += cacheLine) detail::prefetch(bytes + offset);
    detail::prefetch(bytes + sizeof(T) - 1);
}

/// Every ball, field by field.
struct Balls {
    std::vector<Arc> arcs;
    std::vector<double> ends;  ///< Those of the Moving balls' arcs again, as every tick looks through them all.
    std::vector<double> radii; ///< Those of the bodies again, for the search for pairs.
    std::vector<Mode> modes;
    std::vector<Ball> details;
    BallGrid grid;             ///< Holds the arcs of those that hit balls.
    std::vector<Id> awake;     ///< All that are not asleep, and those that fell asleep in the latest tick.
    std::vector<Id> unplanned; ///< All that are Unplanned, and perhaps some more.
    bool someFellAsleep = false;

    /// Starts to load what an event of the ball needs. With very many balls, waiting for memory is most of the work.
    DEUCE_ALWAYS_INLINE void prefetch(Id ball) const {
        prefetchAll(arcs[ball]);
        prefetchAll(details[ball]);
        grid.prefetch(ball);
    }
    void setMode(Id ball, Mode mode) {
        if (mode == Mode::Unplanned && modes[ball] != mode) unplanned.push_back(ball);
        modes[ball] = mode;
        ++details[ball].version;
        if (isAsleep(mode) || mode == Mode::Unused || mode == Mode::Held) {
            someFellAsleep = true;
        } else if (!std::exchange(details[ball].listedAwake, true)) {
            awake.push_back(ball);
        }
    }
    /// Has the ball start afresh from `state` when the next tick begins at `time`.
    void restart(Id ball, const State& state, double time) {
        arcs[ball].setParabola(state, {}, time, time);
        details[ball].plan = {};
        setMode(ball, Mode::Unplanned);
    }
};

} // namespace deuce::detail::physics
