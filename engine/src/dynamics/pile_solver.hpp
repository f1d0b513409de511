#pragma once

#include "dynamics/maths.hpp"

#include <vector>

namespace deuce::detail::physics {

/// Moves balls that press on each other through one tick, with a bounded number of Gauss-Seidel sweeps over their
/// contacts. Nothing bounces here. It knows only gaps and displacements, so floats are enough anywhere in a scene.
class PileSolver {
public:
    /// A ball, or with no mobility, the piece of an obstacle that one touches.
    struct Mover {
        glm::vec3 velocity{0};
        float invMass = 0;    ///< 1 / mass.
        glm::vec3 rim{0};     ///< Spin × radius.
        float invInertia = 0; ///< 1 / (inertia × mass).
        glm::vec3 moved{0};
        float share = 1; ///< Of the tick that is left for it to move in.
    };
    /// What acts on a ball, apart from its contacts.
    struct Drive {
        glm::vec3 force{0};   ///< For each unit of mass.
        float resistance = 0; ///< The hardest that rolling resistance can slow its rim.
        float reach = 0;      ///< Obstacles farther away were not looked for, so it moves no farther.
    };
    struct Contact {
        Id first = 0;
        Id second = 0;
        glm::vec3 normal{0}; ///< Towards the first.
        float gap = 0;       ///< At the start of the tick.
        float friction = 0;
        float radius = 0;             ///< Of the smaller ball.
        float normalImpulse = 0;      ///< A force: the last tick's going in, and this tick's coming out.
        glm::vec3 frictionImpulse{0}; ///< Likewise, for friction.
        float mass = 0;               ///< Filled in by the solver, as `tangentMass` is.
        float tangentMass = 0;
    };

    std::vector<Mover> movers; ///< The balls come first.
    std::vector<Drive> drives; ///< One for each ball.
    std::vector<Contact> pairs;
    std::vector<Contact> walls; ///< Of a ball and an obstacle. No ball ends up behind one.

    void solve(double dt);
    /// After solve().
    [[nodiscard]] float gapOf(const Contact& contact) const {
        return contact.gap + dot(contact.normal, movers[contact.first].moved - movers[contact.second].moved);
    }

private:
    struct Progress {
        glm::vec3 velocity, rim; ///< At the start of the substep.
        glm::vec3 brake;
    };

    void apply(const Contact& contact, float normalImpulse, const glm::vec3& frictionImpulse);
    void prepare(std::vector<Contact>& contacts, float step);
    void relax(Contact& contact, float rate);
    void brake(float step);
    void endSubstep(float step, bool last);
    void separate(const Contact& contact, float allowed);
    void keepInsideWalls();

    std::vector<Progress> progress;
};

/// In radii: balls may overlap by this much before they are moved apart.
inline constexpr float allowedOverlap = 0.005F;

} // namespace deuce::detail::physics
