#pragma once

#include "dynamics/pile.hpp"

namespace deuce::detail::physics {

/// Balls and obstacles in world space, with no scene graph. It goes from event to event in order of time, so the
/// length of a tick changes nothing, and a ball between two events costs only a look at its arc.
class World {
public:
    // Between ticks: world.cpp.

    void setMedium(const Medium& medium);

    Id addBall(const Body& body, const State& state, bool hitsBalls);
    void removeBall(Id ball);
    [[nodiscard]] const Body& body(Id ball) const { return balls.details[ball].body; }
    void setBody(Id ball, const Body& body);
    [[nodiscard]] State state(Id ball) const { return balls.arcs[ball].state(environment.now); }
    /// Wakes it too.
    void setState(Id ball, const State& state);
    [[nodiscard]] bool atRest(Id ball) const { return isAsleep(balls.modes[ball]); }
    /// Has its impacts listed in hits().
    void report(Id ball) { balls.details[ball].reports = true; }

    Id addObstacle();
    void removeObstacle(Id id);
    [[nodiscard]] const Obstacle& obstacle(Id id) const { return environment.obstacles[id]; }
    /// Its pose is for the start of the next tick. One that moves must be set again before each tick.
    void setObstacle(Id id, const Obstacle& obstacle);

    void step(double dt);
    /// Those of the latest step, in order. Their times count from its start.
    [[nodiscard]] const std::vector<Hit>& hits() const { return reported; }
    /// Calls `visit(ball, position, turn)` for each ball that the latest step may have moved. `turn` is in radians.
    template <class Visit>
    void forEachMoved(const Visit& visit) const {
        constexpr std::size_t ahead = 24;
        for (std::size_t place = 0, count = balls.awake.size(); place < count; ++place) {
            if (place + ahead < count) prefetchAll(balls.arcs[balls.awake[place + ahead]]);
            const Id ball = balls.awake[place];
            const Arc& arc = balls.arcs[ball];
            const Vec turn = arc.spins()
                                 ? environment.dt * arc.spin(std::max(environment.now - environment.dt / 2, arc.start))
                                 : Vec(0);
            visit(ball, arc.position(environment.now), turn);
        }
    }

private:
    struct Event {
        double time;
        Id first;
        Id second; ///< `noId` for the end of the first's arc.
        std::uint32_t firstVersion;
        std::uint32_t secondVersion;
        bool hit; ///< False for two balls that overlap, or that run too near each other to follow.
    };

    void invalidate(Id ball);
    void applyObstacleChanges();
    void pruneAwakeList();
    void rebaseClock();

    // Within a tick: events.cpp.

    [[nodiscard]] bool isStale(const Event& event) const;
    void scheduleDueEvents();
    void runEvents();
    void renewArcs();
    void schedule(const Event& event);
    void planBall(Id ball, const State& state, double time);
    void predictCollisions(Id ball, double time);
    bool predictPair(Id ball, Id other, double time);
    void endArc(Id ball);
    void resolvePair(const Event& event);
    [[nodiscard]] bool belongsInPile(const Event& event, const Vec& normal, double speed) const;
    bool stopsAtSleeper(Id ball, Id sleeper, double time);
    void joinPile(Id ball, double time, std::size_t spread = 1);
    Ball& withTickCounts(Id ball);
    static bool later(const Event& first, const Event& second);

    Environment environment;
    Balls balls;
    TrajectoryPlanner planner{environment};
    Pile pile{balls, environment};
    std::vector<Event> events;       // Of this tick: a heap, soonest first.
    std::vector<Event> laterEvents;  // In no order, which keeps the heap small.
    std::size_t laterEventsKept = 0; // When the void ones were last dropped.
    std::vector<Hit> reported;
    std::uint32_t ticks = 0;

    std::vector<Id> freeBalls;
    std::vector<Id> freeObstacles;
    std::vector<Aabb> obstacleBoxes;
    std::vector<Id> changedObstacles;
    std::vector<Aabb> changedBoxes;
    AabbTree changes;
    int refitsLeft = 0;  // Before the obstacles' tree is built anew.
    std::vector<Id> due; // Balls whose arcs end in this tick.
    std::vector<Id> found;
};

} // namespace deuce::detail::physics
