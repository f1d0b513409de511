#include "dynamics/links/group_planner.hpp"

#include "dynamics/contact/multi_contact.hpp"

namespace deuce::detail::physics {
namespace {

/// Enough for Newton's method to move a chain a long way, with a few nudges.
constexpr int maxFitRounds = 60;
/// In seconds. The integrator samples a Force at least this often, so it cannot step over a short pulse.
constexpr double maxForceStep = 1.0 / 32;
/// The tensions decide which balls slide or roll, and that changes the tensions. They agree within a few rounds if at
/// all.
constexpr int maxSupportRounds = 6;
/// Friction makes a ball's response slightly nonlinear, so the tensions get this many steps of Newton's method.
constexpr int frictionRounds = 3;
/// A group is at rest if its speeds and accelerations are this share of those that gravity gives.
constexpr double stillShare = 1e-9;
/// A share of the accelerations at a link's ends. A greater error along the link is more than rounding.
constexpr double maxLinkError = 1e-6;

} // namespace

bool GroupPlanner::begin(const Group& group, double time) {
    links.clear();
    links.add(group, time);
    const bool fits = links.fitPositions(maxFitRounds);
    links.fitVelocities(length(environment.medium.gravity));
    return fits;
}

void GroupPlanner::findAppliedForces(const Group& group, double time) {
    applied.assign(group.balls.size(), Vec(0));
    for (std::size_t place = 0; place < group.freeCount; ++place)
        applied[place] = freeForce(body(place), environment.medium, links.states[place]);
    for (std::size_t place = group.freeCount; place < group.balls.size(); ++place)
        links.states[place] = balls.arcs[group.balls[place]].state(time);
    groups.addGravitation(group, links.states, applied);
    groups.addForces(group, links.states, time, 0, applied);
}

void GroupPlanner::addTensions(const Group& group) {
    forces = applied;
    for (const LinkSolver::Row& row : links.solver.rows) {
        forces[row.first] -= groups.invMass(group.balls[row.first]) * row.tension * row.direction;
        forces[row.second] += groups.invMass(group.balls[row.second]) * row.tension * row.direction;
    }
}

Rates GroupPlanner::ratesOf(std::size_t place, double time, const Vec& force) const {
    const std::optional<LastingContact>& lasting = planners[place].lasting;
    return lasting ? lasting->ratesFor(lasting->loadsAt(links.states[place], time, force)) : Rates{force};
}

/// How a ball on a surface answers a force. That is linear within one regime, so a difference finds it.
glm::dmat3 GroupPlanner::invMassOf(std::size_t place, double time) const {
    glm::dmat3 response(1);
    const double probe = 1e-3 * (length(forces[place]) + body(place).radius);
    for (int axis = 0; planners[place].lasting && axis < 3; ++axis) {
        const Vec column =
            (ratesOf(place, time, forces[place] + probe * response[axis]).acceleration - accelerations[place]) / probe;
        response[axis] = squared(column) > 1e-18 ? column : Vec(0);
    }
    return response / body(place).mass;
}

/// Fills in `forces`, from `applied`.
void GroupPlanner::solveTensions(const Group& group, double time, bool findActive) {
    LinkSolver& solver = links.solver;
    for (LinkSolver::Row& row : solver.rows) {
        const Vec offset = links.offsetOf(links.edges[row.edge]);
        row.direction = unit(offset);
        row.target =
            -squared(tangential(links.states[row.first].velocity - links.states[row.second].velocity, row.direction)) /
            length(offset);
    }
    addTensions(group);
    jammed = false;
    if (solver.rows.empty()) return;
    const auto end = planners.begin() + static_cast<std::ptrdiff_t>(group.freeCount);
    const bool supported =
        std::any_of(planners.begin(), end, [](const TrajectoryPlanner& own) { return own.lasting.has_value(); });
    for (int round = 0; round < (supported ? frictionRounds : 1); ++round) {
        accelerations.assign(group.balls.size(), Vec(0));
        for (std::size_t place = 0; place < group.freeCount; ++place) {
            accelerations[place] = ratesOf(place, time, forces[place]).acceleration;
            if (round == 0) solver.invMass[place] = invMassOf(place, time);
        }
        if (findActive) {
            solver.solve(accelerations);
        } else {
            solver.solveActive(accelerations);
        }
        addTensions(group);
    }
    // With enough friction, no tension keeps a sliding ball on its link. This is Painlevé's paradox.
    jammed = supported && std::any_of(solver.rows.begin(), solver.rows.end(), [&](const LinkSolver::Row& row) {
                 const double scale = length(forces[row.first]) + length(forces[row.second]) + std::abs(row.target);
                 return row.active && std::abs(LinkSolver::excess(row, accelerations)) > maxLinkError * scale;
             });
}

/// Returns the most that any ball needs; empty if the choices and the tensions never agree.
std::optional<GroupPlanner::Support> GroupPlanner::chooseSupports(const Group& group, double time) {
    unsettled = links.states;
    for (std::size_t place = 0; place < group.freeCount; ++place) planners[place].lasting.reset();
    for (int round = 0; round < maxSupportRounds; ++round) {
        solveTensions(group, time, true);
        bool changed = false;
        Support most = Support::None;
        for (std::size_t place = 0; place < group.freeCount; ++place) {
            TrajectoryPlanner& planner = planners[place];
            const std::optional<LastingContact> before = planner.lasting;
            links.states[place] = unsettled[place];
            most = std::max(most, planner.chooseSupport(body(place), links.states[place], time, forces[place]));
            changed = changed || before.has_value() != planner.lasting.has_value() ||
                      (before && !before->sameRegime(*planner.lasting));
        }
        if (!changed || most == Support::Several) return most;
    }
    return std::nullopt;
}

/// Settling a ball on its surface changes its speed along its links a little. This mends that, along the surfaces.
void GroupPlanner::fitVelocitiesOnSurfaces(const Group& group, double time) {
    LinkSolver& solver = links.solver;
    velocities.clear();
    for (const State& state : links.states) velocities.push_back(state.velocity);
    for (std::size_t place = 0; place < group.freeCount; ++place) {
        if (!planners[place].lasting) continue;
        const Vec& normal = planners[place].supports.front().closest.normal;
        const double mass = body(place).mass * (planners[place].lasting->slides() ? 1 : 1 + body(place).inertia);
        solver.invMass[place] = (glm::dmat3(1) - glm::outerProduct(normal, normal)) / mass;
    }
    for (LinkSolver::Row& row : solver.rows) row.target = 0;
    solver.solveActive(velocities);
    for (std::size_t place = 0; place < group.freeCount; ++place) {
        State& state = links.states[place];
        const Vec change = velocities[place] - std::exchange(state.velocity, velocities[place]);
        if (planners[place].lasting && !planners[place].lasting->slides())
            state.spin += cross(planners[place].supports.front().closest.normal, change) / body(place).radius;
    }
    solveTensions(group, time, false);
}

bool GroupPlanner::isStill(const Group& group, double time) const {
    const double gravity = length(environment.medium.gravity);
    for (std::size_t place = 0; place < group.freeCount; ++place) {
        const State& state = links.states[place];
        const double radius = body(place).radius;
        if (length(state.velocity) + radius * length(state.spin) > stillShare * std::sqrt(gravity * radius) ||
            length(ratesOf(place, time, forces[place]).acceleration) > stillShare * gravity ||
            (planners[place].lasting && planners[place].supports.front().obstacle->moves())) {
            return false;
        }
    }
    return true;
}

void GroupPlanner::integrateGroup(const Group& group, StepControl& control) {
    integrands.resize(group.freeCount);
    double speed = 0;
    for (std::size_t place = 0; place < group.freeCount; ++place) {
        const State& state = links.states[place];
        integrands[place].arc = &balls.arcs[group.balls[place]];
        integrands[place].from = state;
        // The last term serves a ball that is at rest until a Force sets in.
        speed = std::max(speed, typicalSpeed(body(place).radius, {{}, state.velocity}, applied[place]) +
                                    1e-3 * body(place).radius);
        if (const std::optional<LastingContact>& lasting = planners[place].lasting) {
            const double limit =
                lasting->maxStep(state, control.time, lasting->loadsAt(state, control.time, forces[place]));
            control.maxDuration = std::min(control.maxDuration, limit);
        }
    }
    for (Integrand& integrand : integrands) integrand.speed = speed;
    integrate(integrands, control, [&](std::size_t stage, double time) {
        for (std::size_t place = 0; place < group.freeCount; ++place) links.states[place] = integrands[place].trial;
        if (stage > 0) {
            findAppliedForces(group, time);
            solveTensions(group, time, false);
        }
        for (std::size_t place = 0; place < group.freeCount; ++place)
            integrands[place].rates[stage] = ratesOf(place, time, forces[place]);
    });
}

/// When a rope next goes slack or taut, or a ball leaves its surface or starts or stops sliding.
double GroupPlanner::endOfRegime(const Group& group) {
    const std::vector<LinkSolver::Row>& rows = links.solver.rows;
    taut.assign(links.edges.size(), false);
    bool dynamic = false;
    for (const LinkSolver::Row& row : rows) {
        taut[row.edge] = row.active;
        dynamic = dynamic || (row.active && row.pullsOnly);
    }
    int looks = 1;
    const bool anySlack = std::find(taut.begin(), taut.end(), false) != taut.end();
    for (std::size_t place = 0; place < group.freeCount; ++place) {
        dynamic = dynamic || planners[place].lasting;
        if (anySlack) looks = std::max(looks, looksFor(balls.arcs[group.balls[place]], body(place).radius));
    }
    const auto moveTo = [&](double time) {
        for (std::size_t place = 0; place < group.balls.size(); ++place)
            links.states[place] = balls.arcs[group.balls[place]].state(time);
    };
    const auto slackRopesFit = [&](double time) {
        moveTo(time);
        for (std::size_t place = 0; place < taut.size(); ++place) {
            const Group::Edge& edge = links.edges[place];
            if (!taut[place] && length(links.offsetOf(edge)) > edge.link->length + 4 * links.roundingOf(edge))
                return false;
        }
        return true;
    };
    const auto forcesPersist = [&](double time) {
        moveTo(time);
        findAppliedForces(group, time);
        solveTensions(group, time, false);
        for (std::size_t place = 0; place < group.freeCount; ++place) {
            const std::optional<LastingContact>& lasting = planners[place].lasting;
            if (lasting && !lasting->persists(lasting->loadsAt(links.states[place], time, forces[place]))) return false;
        }
        return !jammed && std::none_of(rows.begin(), rows.end(), [&](const LinkSolver::Row& row) {
            return row.pullsOnly && row.tension < -1e-10 * body(row.first).mass * length(applied[row.first]);
        });
    };
    Arc& arc = balls.arcs[group.balls.front()];
    if (anySlack) arc.end = firstFailure(arc, looks, slackRopesFit);
    return dynamic ? firstFailure(arc, 1, forcesPersist) : arc.end;
}

/// For a lone ball with no rod or taut rope. Returns whether it rests.
bool GroupPlanner::planWedgedBall(const Group& group, StepControl& control) {
    const auto forceAt = [&](const State& state, double time) {
        links.states.front() = state;
        findAppliedForces(group, time);
        return applied.front();
    };
    return planMultiContact(balls.arcs[group.balls.front()], links.states.front(), control, body(0),
                            planners.front().supports, forceAt);
}

GroupPlanner::Outcome GroupPlanner::plan(Group& group, double time, double range) {
    while (planners.size() < group.freeCount) planners.emplace_back(environment);
    const std::span<const Id> held = group.heldBalls();
    const bool driven =
        std::any_of(held.begin(), held.end(), [&](Id ball) { return balls.arcs[ball].velocity(time) != Vec(0); });
    StepControl control{time, group.hasForce ? maxForceStep : never, group.stepHint};
    findAppliedForces(group, time);
    for (std::size_t place = 0; place < group.freeCount; ++place) {
        const Id ball = group.balls[place];
        State& state = links.states[place];
        balls.details[ball].plan.inFlight = false;
        planners[place].findContacts(balls.details[ball].plan, body(place), state, time, balls.arcs[ball].start,
                                     applied[place]);
        control.maxDuration = std::min(control.maxDuration,
                                       planners[place].maxDuration(body(place).radius, state, applied[place], range));
    }

    std::optional<Support> support = chooseSupports(group, time);
    if (support && links.stopActiveRopes()) support = chooseSupports(group, time);
    const bool wedged = support == Support::Several;
    if (!support || jammed || (wedged && (group.freeCount > 1 || !links.solver.rows.empty()))) return Outcome::Inexact;
    if (support == Support::One && !links.solver.rows.empty()) fitVelocitiesOnSurfaces(group, time);
    bool rests = wedged ? planWedgedBall(group, control) : isStill(group, time);
    rests = rests && !driven && !group.hasForce;
    if (rests) {
        for (std::size_t place = 0; place < group.freeCount; ++place) {
            Arc& arc = balls.arcs[group.balls[place]];
            arc.setParabola({wedged ? arc.position(time) : links.states[place].position}, {}, time,
                            time + environment.tickLength);
        }
    } else if (!wedged) {
        integrateGroup(group, control);
    }
    group.stepHint = control.stepHint;

    return endArcs(group, std::min(endOfRegime(group), driven ? environment.tickEnd : never), rests);
}

/// Ends all the arcs together: at `end`, or at the first impact before it. Balls that are `still` and meet nothing
/// rest.
GroupPlanner::Outcome GroupPlanner::endArcs(const Group& group, double end, bool still) {
    Id struck = noId;
    for (std::size_t place = 0; place < group.freeCount; ++place) {
        const Id ball = group.balls[place];
        Arc& arc = balls.arcs[ball];
        arc.end = end;
        planners[place].finish(arc, balls.details[ball].plan, body(place).radius);
        if (arc.end < end || struck == noId) struck = balls.details[ball].plan.next.obstacle != noId ? ball : noId;
        end = arc.end;
    }
    const bool rests = still && struck == noId && end >= environment.tickEnd;
    for (const Id ball : group.freeBalls()) {
        balls.arcs[ball].end = rests ? never : end;
        if (ball != struck) balls.details[ball].plan.next = {};
    }
    return rests ? Outcome::Resting : Outcome::Moving;
}

} // namespace deuce::detail::physics
