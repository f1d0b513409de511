#pragma once

#include "dynamics/links/group_planner.hpp"
#include "dynamics/pile/pile.hpp"
#include "dynamics/triggers.hpp"

#include <tuple>

namespace deuce::detail::physics {

/// Balls and obstacles in world space, with no scene graph. It goes from event to event in order of time, so the
/// length of a tick changes nothing, and a ball between two events costs only a look at its arc.
class World {
public:
    // Between ticks: world.cpp.

    void setMedium(const Medium& medium);
    [[nodiscard]] const Medium& medium() const { return environment.medium; }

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

    void setHitsBalls(Id ball, bool hitsBalls);
    [[nodiscard]] bool hitsBalls(Id ball) const { return balls.details[ball].hitsBalls; }
    /// How many there are, held or not, but without the anchors.
    [[nodiscard]] std::size_t ballCount() const { return balls.modes.size() - freeBalls.size() - anchorCount; }

    /// Stops a ball, which then moves only with moveHeld(). setState() lets it go.
    void hold(Id ball);
    [[nodiscard]] bool isHeld(Id ball) const { return balls.modes[ball] == Mode::Held; }
    /// Gives a held ball's path through the next tick. One that moves must be given it again before each tick.
    void moveHeld(Id ball, const Vec& from, const Vec& velocity);
    /// A held ball with no mass, for a link to end on. removeBall() removes it.
    Id addAnchor(const Vec& position);

    void setGravitation(double constant) { groups.setGravitation(constant); }
    [[nodiscard]] double gravitation() const { return groups.gravitation(); }
    /// An empty function removes it. Returns the old one.
    Force setForce(Id ball, Force force);
    /// A link must be removed before either of its ends.
    Id addLink(std::unique_ptr<Link> link) { return groups.addLink(std::move(link)); }
    void removeLink(Id id) { groups.removeLink(id); }
    /// Whether the balls can be placed so that this link and all the present ones have their lengths.
    [[nodiscard]] bool canAdd(const Link& link);

    ObstacleSet& obstacles() { return environment.obstacles; }
    Triggers triggers;

    /// Runs one tick, which starts at that time of the scene.
    void step(double sceneTime, double dt);
    /// Those of the latest tick, in order. Their times count from its start.
    [[nodiscard]] const std::vector<Hit>& hits() const { return reported; }
    /// One ball of each group whose links could not all be given their lengths in the latest tick.
    [[nodiscard]] const std::vector<Id>& strained() const { return strainedBalls; }
    /// How many arcs were ever planned. Tests use it as a measure of work.
    std::uint64_t arcCount = 0;

    /// Calls `visit(ball, position, turn)` for each ball that the latest step may have moved. `turn` is in radians.
    template <class Visit>
    void forEachMoved(const Visit& visit) const {
        constexpr std::size_t ahead = 24;
        for (std::size_t place = 0, count = balls.awake.size(); place < count; ++place) {
            if (place + ahead < count) prefetchAll(balls.arcs[balls.awake[place + ahead]]);
            const Id ball = balls.awake[place];
            const Arc& arc = balls.arcs[ball];
            const Vec turn = arc.spins()
                                 ? environment.tickLength *
                                       arc.spin(std::max(environment.now - environment.tickLength / 2, arc.start))
                                 : Vec(0);
            visit(ball, arc.position(environment.now), turn);
        }
    }

private:
    struct Event {
        enum class Kind : std::uint8_t {
            EndOfArc,
            Impact,
            Overlap,
            Graze, ///< Two balls run too near each other for one search to follow.
        };

        double time;
        Id first;
        Id second; ///< `noId` for the end of the first's arc.
        std::uint32_t firstVersion;
        std::uint32_t secondVersion;
        Kind kind;

        bool operator>(const Event& other) const {
            return std::tie(time, first, second) > std::tie(other.time, other.first, other.second);
        }
    };

    struct HeldMove {
        Id ball;
        bool jumped;
    };

    /// What one thread needs to search for pairs.
    struct alignas(64) PairSearch {
        std::vector<Id> found;
        std::vector<BallGrid::Candidate> candidates;
        std::vector<std::pair<Id, Id>> pairs;
    };

    /// In radii: how far ahead a ball plans. A long arc is renewed less often, but passes near more things.
    static constexpr double rangeAmongBalls = 3;
    static constexpr double rangeAlone = 32;
    /// A radius is taken to be this much larger in the search for pairs, so that rounding hides none.
    static constexpr double reachMargin = 1.001;

    void invalidate(Id ball);
    void restartInPlace(Id ball);
    void countRadius(Id ball, double sign);
    void applyGroupChanges();
    void finishTriggers(bool everyBall);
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
    bool planArc(Id ball, const State& state, double time);
    void endArc(Id ball);
    void resolvePair(const Event& event);
    [[nodiscard]] bool belongsInPile(const Event& event, const Vec& normal, double speed) const;
    bool stopsAtSleeper(Id ball, Id sleeper, double time);
    void joinPile(Id ball, double time, std::size_t spread = 1);
    void sweepTriggers(Id ball, double time);
    void sweepBall(Id ball, double time);
    void report(const Event& event, const Vec& point, const Vec& normal, double speed);
    Ball& withTickCounts(Id ball);

    // Pairs of balls: predictions.cpp.

    void placeArc(Id ball, double time);
    void findPairs(Id ball, double time, PairSearch& search) const;
    void predictPairs(PairSearch& search, double time);
    void predictCollisions(Id ball, double time);
    void predictRenewed();
    [[nodiscard]] bool trails(Id ball, Id leader, double nearest, double time) const;
    bool predictPair(Id ball, Id other, double time);

    // Groups: group_events.cpp.

    void planGroup(Id id, double time);
    void endGroupArc(Id id);
    void collideLinked(const Event& event, const ImpactContact& contact);
    void storeLinked(double time);

    Environment environment;
    Balls balls;
    TrajectoryPlanner planner{environment};
    Groups groups{balls, environment};
    GroupPlanner groupPlanner{balls, groups, environment};
    RigidLinks links{balls, groups};
    Pile pile{balls, groups, environment};
    std::vector<Event> events;       // Of this step: a heap, soonest first.
    std::vector<Event> laterEvents;  // In no order, which keeps the heap small.
    std::size_t laterEventsKept = 0; // When the stale ones were last dropped.
    std::vector<Hit> reported;
    std::uint32_t ticks = 0;

    std::vector<Id> freeBalls;
    std::size_t anchorCount = 0;
    double invRadiusSum = 0; // Over the balls that hit others.
    double collidingCount = 0;
    std::vector<HeldMove> heldMoves;
    std::vector<Id> strainedBalls;
    AabbTree changes;
    std::vector<Id> due;     // Balls whose arcs end in this step.
    std::vector<Id> renewed; // Those of them that got a new arc early, and have no predictions yet.
    std::vector<PairSearch> searches = std::vector<PairSearch>(1);
};

} // namespace deuce::detail::physics
