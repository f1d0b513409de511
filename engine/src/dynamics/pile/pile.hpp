#pragma once

#include "dynamics/pile/pile_links.hpp"
#include "dynamics/pile/pile_walls.hpp"

namespace deuce::detail::physics {

/// In radii. Balls that overlap by more belong to the pile solver, which moves them apart. It is above what that
/// solver leaves, so a ball that it lets go of does not come straight back.
inline constexpr double maxExactOverlap = 0.015;

/// With none at all, the balls of a pile would turn in their sockets for ever.
inline constexpr double minRollingResistance = 0.01;

/// Whether a ball is so slow that stopping it would not show: under a twentieth of the speed sqrt(gravity × radius).
inline bool creeps(const Body& body, double speed, const Medium& medium) {
    return speed < 0.05 * std::sqrt(length(medium.gravity) * body.radius);
}

/// The balls that have no exact path, as their events would never end. It finds their contacts, has them solved, and
/// lets them sleep or leave. A group joins, sleeps and leaves as one.
class Pile {
public:
    Pile(Balls& balls, Groups& groups, const Environment& environment)
        : balls(balls), groups(groups), environment(environment), links(balls, groups, environment, solver) {}

    // pile_members.cpp

    /// Takes the ball over from `time` on, and returns all that it takes. If the ball sleeps, the first `spread` of
    /// them, nearest first, wake those that sleep against them.
    const std::vector<Id>& admit(Id ball, double time, std::size_t spread = noId);
    /// Sends a member straight on from `state`.
    void aim(Id ball, const State& state, double time);
    void putToSleep(Id ball);
    /// Keeps a member, even if it touches no other ball, until it sleeps or has moved.
    void detain(Id ball) { members[ball].detained = true; }
    /// Starts a step. Returns the members that may meet a ball that is not one.
    const std::vector<Id>& beginStep();
    /// The balls that a member may meet before this step ends, and some more. Of two members, only one may list the
    /// other.
    const std::vector<Id>& neighboursOf(Id ball, double time);
    /// Tells a member that `other` has come near.
    void introduce(Id ball, Id other);

    // pile.cpp

    /// The longest step that suits balls of about `radius`, and the obstacles that the pile last touched.
    [[nodiscard]] double maxStep(double radius) const;
    /// Moves every member to the end of the step.
    void step(double typicalRadius, std::vector<Hit>& hits);
    /// Calls `visit(ball, from, to, since)` with the straight path of each ball that the latest step moved.
    template <class Visit>
    void forEachMove(const Visit& visit) const {
        for (const Slot& slot : slots) visit(slot.ball, slot.position, members[slot.ball].position, slot.since);
    }

private:
    /// A contact's forces, kept from one step to the next.
    struct WarmStart {
        Id key; ///< The other ball, or a number with the top bit set for an obstacle.
        float normalForce;
        glm::vec3 frictionForce;
    };
    struct Member {
        Vec position{0}; ///< Where it was at the time `since`, from which it has yet to be moved.
        double since = 0;
        Vec restPosition{0}; ///< It has stayed near here for `stillFor`.
        double stillFor = 0;
        int stepsUnloaded = 0;
        float load = 0;             ///< The sum of its contacts' normal forces.
        std::uint32_t placedAt = 0; ///< Orders the placements in the grid.
        bool detained = false;
        bool listed = false; ///< Is in `listed`.
        bool placed = false; ///< Whether `neighbours` is for its present box in the grid.
        std::vector<Id> neighbours;
        std::vector<WarmStart> warmStarts;
    };
    /// What the search for pairs reads of a member, in half a cache line.
    struct alignas(32) Sphere {
        Vec position;
        float reach; ///< Its radius, and a bound on its share of the gap that a pair can close in the step.
        std::uint32_t placedAt;
    };
    enum class Fate : std::uint8_t { Stays, Sleeps, Leaves };
    /// A member for the length of one step, in the solver's order.
    struct Slot {
        Id ball = noId;
        Id group = noId;
        Vec position{0};
        float radius = 0;
        float freeSpeed = 0; ///< The speed of a ball that nothing bears, and else 0.
        double since = 0;
        double reach = 0;
        float friction = 0;
        float load = 0;
        Id firstWall = 0;
        Id wallCount = 0;
        bool hitsBalls = true;
        bool reports = false;
        bool newlyPlaced = false; ///< Or newly awake. Its pairs may have been the other balls' to find until now.
        bool pressed = false;     ///< By another ball.
        bool touched = false;
        bool bySleeper = false;
        bool driven = false;  ///< By an obstacle that moves.
        bool powered = false; ///< By a spring, a force or a moving anchor, whose work is not counted.
        bool sunk = false;    ///< Too deep in another ball to sleep.
        bool movedOfLate = false;
        bool restless = false; ///< It, or a ball that it touches, has moved of late.
        Fate fate = Fate::Stays;
        double kineticEnergy = 0;
        double energyGain = 0;
        Vec velocity{0}; ///< At the end.
    };
    /// Balls that touch or are linked, directly or through others.
    struct Island {
        bool driven = false;
        bool powered = false;
        double kineticEnergy = 0;
        double energyGain = 0;
    };
    /// What one thread needs for one slab, or one run of members.
    struct alignas(64) Scratch {
        PileWalls walls;
        std::vector<Hit> hits;
        std::vector<Id> found;
        std::vector<Id> flagged;
        std::vector<BallGrid::Candidate> candidates;
        double turnRate = 0;
    };

    // pile_members.cpp
    void admitWithGroup(Id ball, double time);
    void admitOne(Id ball, double time);
    void wakeAround(Id ball, double time);
    void sortMembers();
    [[nodiscard]] Aabb neededBox(Id ball, double time) const;
    [[nodiscard]] bool needsPlacing(Id ball, double time) const;
    void place(Id ball, double time);
    void findNeighbours(Id ball, Scratch& own);
    [[nodiscard]] bool hasRoomFor(Id ball, Id other) const;

    // pile_contacts.cpp
    void assignSlots();
    void loadBall(Id slot);
    void loadGroups();
    void findPairs(std::size_t slab, Id slot);
    void addPair(std::size_t slab, Id slot, Id otherSlot);
    void leanOnSleeper(std::size_t slab, Id slot, Id sleeper);
    void findWalls(std::size_t slab, Id slot);
    bool warmStart(PileContact& contact, Id other) const;
    [[nodiscard]] double minImpactSpeed(double radius) const;

    // pile.cpp
    [[nodiscard]] double stillnessNeeded(Id slot) const;
    void finishBall(std::size_t slab, Id slot);
    void noteContacts();
    [[nodiscard]] bool isDriven(const Group& group) const;
    Id islandOf(Id slot);
    void findIslands();
    void chooseFate(Id slot);
    void chooseGroupFates();
    void applyFates();

    Balls& balls;
    Groups& groups;
    const Environment& environment;
    PileSolver solver;
    PileLinks links;
    std::vector<Member> members; // By ball.
    std::vector<Id> slotOf;      // By ball.
    std::vector<Sphere> spheres; // By ball.
    std::vector<Id> listed;      // The members, and some that have left.
    std::vector<Slot> slots;
    std::vector<Id> parents;     // Leads, slot by slot, to the first slot of the island.
    std::vector<Island> islands; // By slot.
    std::vector<Scratch> scratch = std::vector<Scratch>(1);
    std::vector<std::vector<std::pair<Id, Id>>> touching; // The pairs of slots that each of the solver's tasks found.
    std::vector<Id> admitted;
    std::vector<Id> exposed;
    std::vector<Id> slabStarts;
    std::vector<Id> binStarts;
    std::uint32_t placements = 0;
    std::uint32_t placementsSolved = 0; // How many there had been at the last step.
    double turnRate = 0;                // Of the fastest obstacle near the pile in the last step.
};

} // namespace deuce::detail::physics
