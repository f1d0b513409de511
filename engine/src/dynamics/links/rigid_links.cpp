#include "dynamics/links/rigid_links.hpp"

namespace deuce::detail::physics {
namespace {

/// A rope that is short by under this many rounding errors has only drifted, and is put back as a rod would be.
constexpr double driftMargin = 100;
/// A share of its length by which a link may be off for good. Lengths and anchors that agree on paper differ by less
/// once they are floats.
constexpr double acceptableError = 1e-5;
/// Newton's method is stuck if it has not converged in this many rounds, as where links are in one straight line.
constexpr int roundsBeforeNudge = 8;

} // namespace

void RigidLinks::clear() {
    ids.clear();
    states.clear();
    edges.clear();
    solver.rows.clear();
    solver.invMass.clear();
}

Id RigidLinks::add(Id ball, double time) {
    ids.push_back(ball);
    states.push_back(balls.arcs[ball].state(time));
    solver.invMass.emplace_back(groups.invMass(ball));
    return static_cast<Id>(ids.size() - 1);
}

Id RigidLinks::add(const Group& group, double time) {
    const auto start = static_cast<Id>(ids.size());
    for (const Id ball : group.balls) add(ball, time);
    for (const Group::Edge& edge : group.edges) {
        if (edge.link->constraint(0, 0)) edges.push_back({edge.link, start + edge.first, start + edge.second});
    }
    return start;
}

RigidLinks::Errors RigidLinks::makePositionRows() {
    Errors errors;
    solver.rows.clear();
    for (const Group::Edge& edge : edges) {
        const Vec offset = offsetOf(edge);
        const double stretch = length(offset) - edge.link->length;
        const bool rope = edge.link->constraint(0, 0)->pullsOnly &&
                          (stretch < -driftMargin * roundingOf(edge) || stretch > driftMargin * roundingOf(edge));
        solver.rows.push_back({.first = edge.first,
                               .second = edge.second,
                               .direction = offset != Vec(0) ? unit(offset) : Vec(0, -1, 0),
                               .target = -stretch,
                               .pullsOnly = rope,
                               .active = !rope || stretch > -minHop * edge.link->length});
        const double error = rope ? std::max(stretch, 0.0) : std::abs(stretch);
        const double acceptable = acceptableError * edge.link->length + 1e-6 * maxOf(abs(states[edge.first].position));
        errors = {std::max(errors.overRounding, error / roundingOf(edge)),
                  std::max(errors.overAcceptable, error / acceptable), errors.sum + error};
    }
    return errors;
}

bool RigidLinks::fitPositions(int maxRounds) {
    Errors least{never, never, never};
    for (int round = 0;; ++round) {
        const Errors errors = makePositionRows();
        if (errors.overRounding <= 1) return true;
        const bool stalled = errors.sum > least.sum / 2;
        if (round == 0 || errors.sum < least.sum) {
            least = errors;
            best = states;
        }
        if (round == maxRounds || (stalled && least.overAcceptable <= 1)) break;

        values.assign(states.size(), Vec(0));
        solver.solve(values);
        // Near a straight line the linear step is far too long. The true one is about this.
        const double limit = errors.sum + std::sqrt(errors.sum * edges.front().link->length);
        double longest = limit;
        for (const Vec& shift : values) longest = std::max(longest, length(shift));
        const bool nudge = stalled && round % roundsBeforeNudge == roundsBeforeNudge - 1;
        for (std::size_t place = 0; place < states.size(); ++place) {
            states[place].position += limit / longest * values[place];
            if (!nudge || solver.invMass[place] == glm::dmat3(0)) continue;
            const Vec way = scatteredDirection(static_cast<Id>(place), static_cast<Id>(round));
            states[place].position += limit / 64 * (way + Vec(0, -2, 0));
        }
    }
    states = best;
    return least.overAcceptable <= 1;
}

void RigidLinks::fitVelocities(double gravity) {
    solver.rows.clear();
    for (Id place = 0; place < edges.size(); ++place) {
        const Group::Edge& edge = edges[place];
        const Vec offset = offsetOf(edge);
        const bool rope = edge.link->constraint(0, 0)->pullsOnly;
        if (rope && length(offset) < (1 - minHop) * edge.link->length - roundingOf(edge)) continue;
        solver.rows.push_back(
            {.edge = place, .first = edge.first, .second = edge.second, .direction = unit(offset), .pullsOnly = rope});
    }
    if (solver.rows.empty()) return;
    values.clear();
    for (const State& state : states) values.push_back(state.velocity);
    solver.solve(values);
    for (std::size_t place = 0; place < states.size(); ++place) states[place].velocity = values[place];

    // A rope whose ends approach is going slack, unless so slowly that it would make less than the lowest hop.
    // Without that, two ropes would jerk each other slack for ever.
    std::erase_if(solver.rows, [&](const LinkSolver::Row& row) {
        const Vec velocity = values[row.first] - values[row.second];
        const double span = edges[row.edge].link->length;
        return row.pullsOnly && dot(row.direction, velocity) < -hopSpeed(span, gravity + squared(velocity) / span);
    });
    for (LinkSolver::Row& row : solver.rows) {
        row.tension = 0;
        row.active = true;
    }
}

bool RigidLinks::stopActiveRopes() {
    values.clear();
    for (const State& state : states) values.push_back(state.velocity);
    const auto shortens = [&](const LinkSolver::Row& row) {
        const Vec velocity = values[row.first] - values[row.second];
        return row.pullsOnly && row.active &&
               dot(row.direction, velocity) < -1e-9 * length(velocity) - roundingOf(edges[row.edge]);
    };
    if (std::none_of(solver.rows.begin(), solver.rows.end(), shortens)) return false;
    for (std::size_t place = 0; place < ids.size(); ++place)
        solver.invMass[place] = glm::dmat3(groups.invMass(ids[place]));
    for (LinkSolver::Row& row : solver.rows) row.target = 0;
    solver.solveActive(values);
    for (LinkSolver::Row& row : solver.rows) row.tension = 0;
    for (std::size_t place = 0; place < states.size(); ++place) states[place].velocity = values[place];
    return true;
}

/// Makes `values` the velocities that a unit impulse along `direction` gives. Returns the relative speed that it gives.
double RigidLinks::respond(Id first, Id second, const Vec& direction) {
    values.assign(states.size(), Vec(0));
    values[first] = solver.invMass[first] * direction;
    if (second != noId) values[second] = solver.invMass[second] * -direction;
    for (LinkSolver::Row& row : solver.rows) {
        row.tension = 0;
        row.active = true;
    }
    solver.solve(values);
    return dot(direction, second != noId ? values[first] - values[second] : values[first]);
}

void RigidLinks::collide(Id first, Id second, const Vec& surfaceVelocity, const ImpactContact& contact) {
    fitVelocities(0);
    const Vec& normal = contact.normal;
    const std::array<Id, 2> ends{first, second};
    const std::span<const Id> pair(ends.data(), second != noId ? 2 : 1);
    const auto relativeVelocity = [&] {
        return states[first].velocity - (second != noId ? states[second].velocity : surfaceVelocity);
    };
    const auto apply = [&](double impulse) {
        for (std::size_t place = 0; place < states.size(); ++place) states[place].velocity += impulse * values[place];
    };

    // Where the links allow no motion along the normal, the impulse would be infinite. The two then pass each other.
    const double invNormalMass = respond(first, second, normal);
    if (invNormalMass <= 1e-9 * groups.invMass(ids[first])) return;
    const double normalImpulse =
        (1 + contact.restitution) * std::max(-dot(relativeVelocity(), normal), 0.0) / invNormalMass;
    apply(normalImpulse);
    if (contact.friction == 0) return;
    fitVelocities(0); // A rope that has just gone slack must not pull, which would add energy.

    Vec slip = tangential(relativeVelocity(), normal);
    double invSpinMass = 0;
    for (const Id place : pair) {
        const Body& body = balls.details[ids[place]].body;
        slip -= body.radius * cross(states[place].spin, normal);
        invSpinMass += 1 / (body.inertia * body.mass);
    }
    const Vec direction = -unit(slip);
    const double frictionImpulse =
        std::min(contact.friction * normalImpulse, length(slip) / (respond(first, second, direction) + invSpinMass));
    apply(frictionImpulse);
    for (const Id place : pair) {
        const Body& body = balls.details[ids[place]].body;
        states[place].spin -= frictionImpulse * cross(normal, direction) / (body.inertia * body.mass * body.radius);
    }
}

} // namespace deuce::detail::physics
