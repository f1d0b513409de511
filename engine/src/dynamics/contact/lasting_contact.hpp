#pragma once

#include "dynamics/contact/surface_contact.hpp"
#include "dynamics/flight.hpp"

namespace deuce::detail::physics {

/// A ball that slides, rolls or rests on one patch of one obstacle. Forces are for each unit of mass.
class LastingContact {
public:
    struct Loads {
        Vec normal;
        Vec force;       ///< Of everything but the surface.
        double reaction; ///< The push along the normal that keeps the ball on the patch.
        double load;     ///< What friction is proportional to. The ball leaves when this is not positive.
        Vec drive;       ///< How fast the slip would grow with no friction.
        Vec slip;        ///< Of the ball's rim over the surface.
        Vec travel;      ///< Of its centre over the surface.
        double twist;    ///< Its spin about the normal, against the surface's.
    };

    /// The load is the reaction, unless a facet would let go of a ball that the smooth surface would hold, as at the
    /// top of a loop. Then it is the smooth surface's load, and the ball clings to the facet. It is also the smooth
    /// surface's load in a hollow of a fine mesh, or the ball would lack the grip to roll through it.
    LastingContact(const Body& body, const SurfaceContact& contact, const State& state, double time, const Vec& force);

    [[nodiscard]] Loads loadsAt(const State& state, double time, const Vec& force) const;
    [[nodiscard]] bool clings() const { return clinging; }
    /// Puts the ball exactly on the surface, and chooses how it goes on from there. Returns its acceleration.
    Vec settle(State& state, double time, const Vec& force);

    // After settle():

    /// Whether nothing will ever move.
    [[nodiscard]] bool rests() const { return regime == Regime::Held && twistSign == 0 && !obstacle->moves(); }
    [[nodiscard]] bool slides() const { return regime == Regime::Sliding || regime == Regime::StartingToSlide; }
    [[nodiscard]] Rates ratesFor(const Loads& loads) const;
    /// Whether the ball still slides, rolls or stays put as it did.
    [[nodiscard]] bool persists(const Loads& loads) const;
    /// The longest step that the integrator may take. The forces are not smooth beyond it.
    [[nodiscard]] double maxStep(const State& state, double time, const Loads& loads) const;
    /// Makes `arc` the path under gravity and air, until the ball stops persisting. It ignores the patch's edges.
    void plan(Arc& arc, const State& state, StepControl& control, const Medium& medium) const;
    [[nodiscard]] bool sameRegime(const LastingContact& other) const { return regime == other.regime; }

private:
    /// A slip or a travel of zero has no direction, so the regimes that start from one follow the drive instead.
    enum class Regime : std::uint8_t { Sliding, StartingToSlide, Rolling, StartingToRoll, Held };
    /// The motion that friction or rolling resistance opposes, and how long it has until it stops.
    struct Opposed {
        Vec motion{0};
        double untilStop = never;
    };

    [[nodiscard]] Regime regimeFor(const Loads& loads) const;
    [[nodiscard]] bool grips(const Loads& loads) const;
    [[nodiscard]] bool isHeld(const Loads& loads) const;
    [[nodiscard]] Opposed opposedBy(const Loads& loads) const;

    const Body* body;
    const Obstacle* obstacle;
    Patch patch;
    double friction;
    bool clinging = false;
    Regime regime = Regime::Sliding;
    double restSpeed = 0; // A slower slip or travel counts as none.
    double twistSign = 0; // Of the twist that rolling resistance is wearing away.
};

} // namespace deuce::detail::physics
