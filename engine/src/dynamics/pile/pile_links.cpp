#include "dynamics/pile/pile_links.hpp"

namespace deuce::detail::physics {
namespace {

/// Gravitation between more balls than this is computed once a step, and not in every substep.
constexpr std::size_t maxFineAttraction = 256;
/// A greater error in a length, as a share of it, is mended by moving the balls. Mending it by speed would add energy.
constexpr double maxSteeredError = 1e-3;
/// A link's target depends on the sideways speeds, which solving changes a little.
constexpr int linkRounds = 2;

} // namespace

double PileLinks::maxSubstep() const {
    double worst = 0; // The highest squared angular frequency.
    for (const Entry& entry : entries) {
        const Group& group = groups.all[entry.group];
        for (const Group::Edge& edge : group.edges) {
            const double invMass = groups.invMass(group.balls[edge.first]) + groups.invMass(group.balls[edge.second]);
            if (edge.link->length > 0)
                worst = std::max(worst, 2 * std::abs(edge.tension) * invMass / edge.link->length);
        }
    }
    return 1 / std::sqrt(worst); // Half of what is stable, as the tensions are those of the last step.
}

void PileLinks::load(const Entry& entry, double time) {
    links.clear();
    links.add(groups.all[entry.group], time);
    for (std::size_t place = 0; place < entry.slots.size(); ++place) {
        const Id slot = entry.slots[place];
        links.states[place] = {entry.starts[place] + Vec(solver.moved(slot)), solver.velocity(slot)};
    }
    velocities.clear();
    for (const State& state : links.states) velocities.push_back(state.velocity);
}

void PileLinks::applyForces(Entry& entry, double time, double step, int substep) {
    const Group& group = groups.all[entry.group];
    const bool coarse = group.balls.size() > maxFineAttraction;
    if (substep == 0 || !coarse) {
        entry.attraction.assign(group.balls.size(), Vec(0));
        // Once a step, it is taken at the middle.
        std::vector<State> states = links.states;
        for (State& state : states)
            state.position += (coarse ? (environment.stepEnd - time - step) / 2 : 0) * state.velocity;
        groups.addGravitation(group, states, entry.attraction);
    }
    accelerations = entry.attraction;
    groups.addForces(group, links.states, time, step, accelerations);
    for (std::size_t place = 0; place < group.freeCount; ++place) velocities[place] += step * accelerations[place];
}

/// Sets the velocities so that each link has its length after the substep, as the SHAKE method does.
void PileLinks::solveLinks(Group& group, double step, bool warmStart) {
    LinkSolver& system = links.solver;
    for (Id place = 0; place < group.edges.size(); ++place) {
        const Group::Edge& edge = group.edges[place];
        const auto constraint =
            edge.link->constraint(step, system.invMass[edge.first][0][0] + system.invMass[edge.second][0][0]);
        if (!constraint) continue;
        const Vec offset = links.offsetOf(edge);
        const double stretch = length(offset) - edge.link->length;
        const bool active =
            !constraint->pullsOnly || edge.tension > 0 || (warmStart && stretch > -1e-6 * edge.link->length);
        system.rows.push_back({place, edge.first, edge.second, unit(offset), -constraint->errorGain * stretch,
                               constraint->compliance, constraint->pullsOnly, active, step * edge.tension});
        if (warmStart) system.pull(system.rows.back(), step * edge.tension, velocities);
    }
    for (int round = 0; round < linkRounds && !system.rows.empty(); ++round) {
        for (LinkSolver::Row& row : system.rows) {
            if (row.compliance > 0) continue;
            const double apart = length(links.offsetOf(group.edges[row.edge]));
            const double wanted = group.edges[row.edge].link->length;
            const bool slack = row.pullsOnly && apart < wanted;
            const double goal = slack || std::abs(apart - wanted) <= maxSteeredError * wanted ? wanted : apart;
            const double sideways =
                squared(step * tangential(velocities[row.first] - velocities[row.second], row.direction));
            row.target = (std::sqrt(squared(goal) - std::min(sideways, squared(goal) / 4)) - apart) / step;
        }
        system.solve(velocities);
    }
    for (const LinkSolver::Row& row : system.rows)
        group.edges[row.edge].tension = row.pullsOnly ? std::max(row.tension / step, 0.0) : row.tension / step;
}

void PileLinks::act(int substep, int substeps, bool afterSweeps) {
    for (Entry& entry : entries) {
        const double step = (environment.stepEnd - entry.since) / substeps;
        if (step <= 0) continue;
        const double time = entry.since + substep * step;
        load(entry, time);
        if (!afterSweeps) applyForces(entry, time, step, substep);
        solveLinks(groups.all[entry.group], step, !afterSweeps);
        for (std::size_t place = 0; place < entry.slots.size(); ++place) {
            // No force may drive a speed past what a float can square.
            const Vec change = limited(velocities[place], 1e18) - links.states[place].velocity;
            if (std::isfinite(squared(change))) solver.kick(entry.slots[place], change);
        }
    }
}

void PileLinks::fitPositions() {
    constexpr int rounds = 2; // The errors are small, so Newton's method needs no more.
    for (const Entry& entry : entries) {
        load(entry, environment.stepEnd);
        links.fitPositions(rounds);
        for (std::size_t place = 0; place < entry.slots.size(); ++place) {
            const Id slot = entry.slots[place];
            solver.shift(slot, links.states[place].position - entry.starts[place] - Vec(solver.moved(slot)));
        }
    }
}

} // namespace deuce::detail::physics
