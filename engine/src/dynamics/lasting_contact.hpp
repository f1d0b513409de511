#pragma once

#include "dynamics/flight.hpp"
#include "dynamics/obstacle.hpp"

namespace deuce::detail::physics {

/// A ball that slides, rolls or rests on one feature of one obstacle.
class LastingContact {
public:
    /// Forces are for each unit of mass.
    struct Loads {
        Vec normal;
        Vec force;    ///< Of gravity and air.
        double load;  ///< The push that keeps the ball on the surface. It leaves when this is not positive.
        Vec drive;    ///< How fast the slip would grow with no friction.
        Vec slip;     ///< Of the ball's rim over the surface.
        Vec travel;   ///< Of its centre over the surface.
        double twist; ///< Its spin about the normal, against the surface's.
    };

    LastingContact(const Body& body, const Medium& medium, const Obstacle& obstacle, Feature feature)
        : body(body), medium(medium), obstacle(obstacle), feature(feature),
          friction(body.friction * obstacle.friction) {}

    [[nodiscard]] Loads loadsAt(const State& state, double time) const;
    /// Puts the ball exactly on the surface, and chooses how it goes on from there. Returns its acceleration.
    Vec settle(State& state, double time);
    /// After settle(): whether nothing will ever move.
    [[nodiscard]] bool rests() const { return regime == Regime::Held && twistSign == 0 && !obstacle.moves(); }
    /// After settle(): makes `arc` the path until the regime or the feature changes.
    void plan(Arc& arc, InitialState& initial) const;

private:
    /// A slip or a travel of zero has no direction, so the regimes that start from one follow the drive instead.
    enum class Regime : std::uint8_t { Sliding, StartingToSlide, Rolling, StartingToRoll, Held };

    [[nodiscard]] Regime regimeFor(const Loads& loads) const;
    [[nodiscard]] bool grips(const Loads& loads) const;
    [[nodiscard]] bool isHeld(const Loads& loads) const;
    [[nodiscard]] Rates ratesFor(const Loads& loads) const;
    [[nodiscard]] bool persists(const Loads& loads) const;

    const Body& body;
    const Medium& medium;
    const Obstacle& obstacle;
    Feature feature;
    double friction;
    Regime regime = Regime::Sliding;
    double restSpeed = 0; // A slower slip or travel counts as none.
    double twistSign = 0; // Of the twist that rolling resistance is wearing away.
};

/// Ends `arc` at the first instant when `holds(time)` is false. It looks so often that the arc is all but straight
/// between two looks, so it misses no trip over an edge and back.
template <class Holds>
void endWhenBroken(Arc& arc, double radius, const Holds& holds) {
    const double span = arc.end - arc.start;
    const double sag = length(arc.acceleration(arc.start)) * span * span / 8;
    const int looks = 1 + static_cast<int>(std::min(std::sqrt(sag / (1e-4 * radius)), 255.0));
    double good = arc.start;
    for (int look = 1; look <= looks; ++look) {
        double bad = look == looks ? arc.end : arc.start + span * look / looks;
        if (holds(bad)) {
            good = bad;
            continue;
        }
        for (int halving = 0; halving < 40; ++halving) {
            const double middle = (good + bad) / 2;
            (holds(middle) ? good : bad) = middle;
        }
        arc.end = bad;
        return;
    }
}

} // namespace deuce::detail::physics
