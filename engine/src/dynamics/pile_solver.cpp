#include "dynamics/pile_solver.hpp"

#include <utility>

namespace deuce::detail::physics {
namespace {

constexpr double substepsASecond = 240;
constexpr int mostSubsteps = 16;
constexpr int separations = 3;

/// Neighbours in the list share a ball, and so would each wait for the last. This order keeps them apart.
template <class Visit>
void forEachInterleaved(std::vector<PileSolver::Contact>& contacts, const Visit& visit) {
    constexpr std::size_t stride = 16;
    for (std::size_t block = 0; block < contacts.size(); block += stride * stride) {
        const std::size_t end = std::min(block + stride * stride, contacts.size());
        for (std::size_t first = block; first < block + stride; ++first) {
            for (std::size_t place = first; place < end; place += stride) {
                // The processor does not predict the next block through this stride.
                __builtin_prefetch(contacts.data() + std::min(place + stride * stride, contacts.size()), 1, 2);
                visit(contacts[place]);
            }
        }
    }
}

inline glm::vec3 noLongerThan(const glm::vec3& vector, float max) {
    return vector * std::min(max / (length(vector) + std::numeric_limits<float>::min()), 1.0F);
}

} // namespace

inline void PileSolver::apply(const Contact& contact, float normalImpulse, const glm::vec3& frictionImpulse) {
    Mover& first = movers[contact.first];
    Mover& second = movers[contact.second];
    const glm::vec3 impulse = normalImpulse * contact.normal + frictionImpulse;
    const glm::vec3 turn = cross(contact.normal, frictionImpulse);
    first.velocity += first.invMass * impulse;
    first.rim -= first.invInertia * turn;
    second.velocity -= second.invMass * impulse;
    second.rim -= second.invInertia * turn;
}

/// Starts from the last tick's forces, as impulses over one substep.
void PileSolver::prepare(std::vector<Contact>& contacts, float step) {
    for (Contact& contact : contacts) {
        const Mover& first = movers[contact.first];
        const Mover& second = movers[contact.second];
        contact.mass = 1 / (first.invMass + second.invMass);
        contact.tangentMass = 1 / (first.invMass + second.invMass + first.invInertia + second.invInertia);
        contact.normalImpulse *= step;
        contact.frictionImpulse =
            step * (contact.frictionImpulse - dot(contact.frictionImpulse, contact.normal) * contact.normal);
        apply(contact, contact.normalImpulse, contact.frictionImpulse);
    }
}

/// A gap may close within the substep, but no further. An overlap adds no speed.
[[gnu::always_inline]] inline void PileSolver::relax(Contact& contact, float rate) {
    const Mover& first = movers[contact.first];
    const Mover& second = movers[contact.second];
    const glm::vec3 velocity = first.velocity - second.velocity;
    const float speed = dot(velocity, contact.normal);
    const float normalImpulse =
        std::max(contact.normalImpulse - contact.mass * (speed + std::max(gapOf(contact), 0.0F) * rate), 0.0F);
    if (normalImpulse + contact.normalImpulse == 0) return;
    const glm::vec3 slip = velocity - speed * contact.normal - cross(first.rim + second.rim, contact.normal);
    const glm::vec3 frictionImpulse =
        noLongerThan(contact.frictionImpulse - contact.tangentMass * slip, contact.friction * normalImpulse);
    apply(contact, normalImpulse - contact.normalImpulse, frictionImpulse - contact.frictionImpulse);
    contact.normalImpulse = normalImpulse;
    contact.frictionImpulse = frictionImpulse;
}

void PileSolver::brake(float step) {
    for (std::size_t ball = 0; ball < drives.size(); ++ball) {
        const glm::vec3 brake = noLongerThan(progress[ball].brake - movers[ball].rim, drives[ball].resistance * step);
        movers[ball].rim += brake - progress[ball].brake;
        progress[ball].brake = brake;
    }
}

void PileSolver::endSubstep(float step, bool last) {
    for (Mover& mover : movers) mover.moved += step * mover.share * mover.velocity;
    if (last) return;
    // The next substep starts from the same impulses, which together make the same change again.
    for (std::size_t ball = 0; ball < drives.size(); ++ball) {
        Mover& mover = movers[ball];
        mover.velocity += mover.velocity - std::exchange(progress[ball].velocity, mover.velocity);
        mover.rim += mover.rim - std::exchange(progress[ball].rim, mover.rim);
    }
}

inline void PileSolver::separate(const Contact& contact, float allowed) {
    const float depth = -gapOf(contact) - allowed * contact.radius;
    if (depth <= 0) return;
    const glm::vec3 shove = depth * contact.mass * contact.normal;
    movers[contact.first].moved += movers[contact.first].invMass * shove;
    movers[contact.second].moved -= movers[contact.second].invMass * shove;
}

void PileSolver::keepInsideWalls() {
    for (std::size_t ball = 0; ball < drives.size(); ++ball) {
        movers[ball].moved = noLongerThan(movers[ball].moved, drives[ball].reach);
    }
    for (int round = 0; round < 4; ++round) {
        for (const Contact& wall : walls) separate(wall, 0);
    }
    // In a sharp corner the rounds above may not be enough. Such a ball stays where it was.
    for (const Contact& wall : walls) {
        if (gapOf(wall) < std::min(wall.gap, -wall.radius / 4)) movers[wall.first].moved = movers[wall.second].moved;
    }
}

void PileSolver::solve(double dt) {
    const int substeps = static_cast<int>(std::clamp(std::round(dt * substepsASecond), 1.0, double{mostSubsteps}));
    const auto step = static_cast<float>(dt / substeps);
    // A small pile can afford to be solved well.
    const std::size_t sweeps = std::clamp<std::size_t>(20'000 / (pairs.size() + walls.size() + 1), 2, 16);

    progress.clear();
    for (std::size_t ball = 0; ball < drives.size(); ++ball) {
        Mover& mover = movers[ball];
        progress.push_back({mover.velocity, mover.rim, glm::vec3(0)});
        mover.velocity += step * mover.share * drives[ball].force;
    }
    prepare(pairs, step);
    prepare(walls, step);

    const auto relaxOne = [this, rate = 1 / step](Contact& contact) { relax(contact, rate); };
    for (int substep = 1; substep <= substeps; ++substep) {
        for (std::size_t sweep = 0; sweep < sweeps; ++sweep) {
            brake(step);
            forEachInterleaved(pairs, relaxOne);
            for (Contact& wall : walls) relaxOne(wall);
        }
        endSubstep(step, substep == substeps);
    }

    for (int round = 0; round < separations; ++round) {
        for (const Contact& wall : walls) separate(wall, 0);
        for (const Contact& pair : pairs) separate(pair, allowedOverlap);
    }
    keepInsideWalls();
    for (std::vector<Contact>* contacts : {&pairs, &walls}) {
        for (Contact& contact : *contacts) {
            contact.normalImpulse /= step;
            contact.frictionImpulse /= step;
        }
    }
}

} // namespace deuce::detail::physics
