#pragma once

#include "dynamics/balls.hpp"
#include "dynamics/pile_solver.hpp"

namespace deuce::detail::physics {

/// In radii. Balls that overlap by more belong to the pile, which moves them apart.
inline constexpr double maxExactOverlap = 0.015;

/// With none at all, the balls of a pile would turn in their sockets for ever.
inline constexpr double minRollingResistance = 0.01;

/// The balls whose events would never end: it finds their contacts, has them solved, and lets them sleep or leave.
class Pile {
public:
    Pile(Balls& balls, const Environment& environment) : balls(balls), environment(environment) {}

    /// Takes the ball over from `time` on.
    void admit(Id ball, double time);
    /// Admits a sleeping ball, and returns all that it admits. The first `spread` of them, nearest first, wake those
    /// that sleep against them.
    const std::vector<Id>& wake(Id ball, double time, std::size_t spread = noId);
    /// Sends a member straight on from `state`.
    void aim(Id ball, const State& state, double time);
    void putToSleep(Id ball);
    /// Starts a new tick for a member.
    void carryOn(Id ball);
    /// The balls that a member may meet before this tick ends, and some more.
    const std::vector<Id>& neighboursOf(Id ball, double time);
    /// Tells a member that `other` has come near.
    void introduce(Id ball, Id other);
    /// In a fixed order.
    const std::vector<Id>& roll();
    /// For a loop that is at `place` in roll(): starts to load the lists of a member that it will soon reach.
    [[gnu::always_inline]] void prefetchAhead(std::size_t place) const {
        constexpr std::size_t ahead = 6;
        if (place + ahead < enrolled.size()) prefetchLists(enrolled[place + ahead]);
    }

    /// Moves every member to the end of the tick.
    void step(std::vector<Hit>& hits);

private:
    /// A contact's forces, kept from one tick to the next.
    struct WarmStart {
        Id key; ///< The other ball, or else the complement of the obstacle.
        float normalImpulse;
        glm::vec3 frictionImpulse;
    };
    struct Member {
        Vec position{0}; ///< Where it was at the time `since`, from which it has yet to be moved.
        double since = 0;
        Vec anchor{0}; ///< It has stayed near here for `stillFor`.
        double stillFor = 0;
        int ticksUnloaded = 0;
        float load = 0; ///< The sum of its contacts' pushes.
        bool enrolled = false;
        bool placed = false; ///< Whether `neighbours` is for its present box in the grid.
        std::vector<Id> neighbours;
        std::vector<WarmStart> warmStarts;
    };
    /// A member for the length of one step, in the solver's order.
    struct Seat {
        Vec position;
        double radius;
        float friction;
        bool hitsBalls;
        bool reports;
        Id island;            ///< Leads, seat by seat, to the first seat of all that touch.
        bool pressed = false; ///< By another ball.
        bool touched = false;
        bool bySleeper = false;
        bool strayedOfLate = false;
        bool restless = false; ///< It, or a ball that it touches, has strayed of late.
        // Of the whole island, in its first seat.
        bool driven = false;
        double energyGain = 0;
        double kineticEnergy = 0;
    };

    [[gnu::always_inline]] void prefetchLists(Id ball) const {
        __builtin_prefetch(members[ball].neighbours.data());
        __builtin_prefetch(members[ball].warmStarts.data());
    }

    // crowd_contacts.cpp
    void seatMembers();
    void findPairs(Id seat, std::vector<Hit>& hits);
    void leanOnSleeper(Id seat, Id sleeper);
    Id addFixture(Id key, const PileSolver::Mover& mover);
    [[nodiscard]] Id keyOf(Id mover) const {
        return mover < seats.size() ? enrolled[mover] : fixtureKeys[mover - seats.size()];
    }
    void findWalls(Id seat, std::vector<Hit>& hits);
    bool recall(PileSolver::Contact& contact, Id key) const;
    [[nodiscard]] double softestBlow(double radius) const;
    void rememberContacts();

    // pile.cpp
    void wakeAround(Id ball, double time);
    Id islandOf(Id seat);
    void findIslands();
    void weighIslands();
    void moveOn(Id seat);

    Balls& balls;
    const Environment& environment;
    PileSolver solver;
    std::vector<Member> members; // By ball.
    std::vector<Id> seatOf;      // By ball.
    std::vector<Id> enrolled;    // By seat.
    std::vector<Seat> seats;
    std::vector<Id> fixtureKeys; // Of the movers after the seats, which are obstacles and sleepers.
    std::vector<Id> woken;
    std::vector<Id> found;
};

} // namespace deuce::detail::physics
