#include "systems/physics/simulation.hpp"

#include "dynamics/rotation.hpp"

namespace deuce::detail::physics {

void Simulation::beginTick(const Tick& /*tick*/) {
    transforms.expireMotion();
    applyAllChanges();
}

void Simulation::simulate(const Tick& tick) {
    applyAllChanges();
    kinematics.prepareTick(tick.dt);
    calledForce = false;
    failures.clear();
    stepping = true;
    try {
        world.step(tick.time - tick.dt, tick.dt);
    } catch (...) {
        stepping = false;
        throw;
    }
    stepping = false;
    moveNodes();
    collectReports();
    for (const Id ball : world.strained()) {
        if (!isRemoved(ball)) links.warnOfStrain(ballNodes[ball].node);
    }

    const std::exception_ptr failure = takeFailure();
    std::size_t next = 0;
    try {
        while (next < reports.size()) deliver(reports[next++], tick.time - tick.dt);
    } catch (...) {
        for (; next < reports.size(); ++next) countCrossing(reports[next], -1);
        throw;
    }
    if (failure) std::rethrow_exception(failure);
}

void Simulation::endTick(const Tick& /*tick*/) {
    applyAllChanges();
    kinematics.noteLateMoves();
}

void Simulation::moveNodes() {
    NodeStore& store = scene.store;
    world.forEachMoved([&](Id ball, const Vec& position, const Vec& turn) {
        BallNode& link = ballNodes[ball];
        const WorldTransform& parent = transforms.cached(link.parent);
        if (!parent.invertible() || (calledForce && isRemoved(ball))) return;
        link.localPosition = parent.toLocal(position);
        store.setPosition(link.node, link.localPosition, Move::Motion);
        if ((store.flags(link.node) & flag::hasBranch) != 0) transforms.invalidateNode(link.node);
        if (turn == Vec(0)) return;

        const Vec localTurn =
            parent.identity ? turn : length(turn) * unit(determinant(parent.inverse) * (parent.inverse * turn));
        const glm::dquat rotation(store.block(link.node).local.rotation[NodeStore::slot(link.node)]);
        store.setRotation(link.node, glm::quat(normalize(rotationBy(localTurn) * rotation)), Move::Motion);
    });
}

/// Takes the handles first, as a handler may give any slot to something new.
void Simulation::collectReports() {
    reports.clear();
    const auto nodeOfBall = [&](Id ball) {
        return isRemoved(ball) ? Node() : NodeAccess::handle(scene, ballNodes[ball].node);
    };
    for (const Hit& hit : world.hits()) {
        Report report{hit, nodeOfBall(hit.ball), ballRecords[hit.ball].serial, {}};
        if (hit.kind == Hit::Kind::Ball) {
            report.other = nodeOfBall(hit.other);
        } else if (hit.kind == Hit::Kind::Obstacle) {
            report.other = kinematics.ownerOf(hit.other);
        } else {
            report.other = triggers.nodeOf(hit.other);
            report.serial = triggers.serialOn(report.other);
            countCrossing(report, 1);
        }
        reports.push_back(report);
    }
}

/// Adds a crossing to those that have yet to be reported, or with a `sign` of -1, takes it away.
void Simulation::countCrossing(const Report& report, int sign) {
    TriggerTable::Entry* entry = triggers.find(report.other, report.serial);
    if (entry != nullptr) entry->unreported += report.hit.kind == Hit::Kind::Enter ? sign : -sign;
}

void Simulation::deliver(const Report& report, double tickStart) {
    const Hit& hit = report.hit;
    // `current()` gives the handlers, or null once their owner is gone. Those that are added meanwhile wait.
    const auto callEach = [](const auto& current, const auto& event) {
        const std::size_t count = current() != nullptr ? current()->size() : 0;
        for (std::size_t place = 0; place < count && current() != nullptr; ++place) {
            const auto handler = (*current())[place];
            (*handler)(event);
        }
    };
    if (hit.kind == Hit::Kind::Ball || hit.kind == Hit::Kind::Obstacle) {
        const auto current = [&] { return serialOfBall(report.ball) == report.serial ? &handlers[hit.ball] : nullptr; };
        return callEach(current, Impact{tickStart + hit.time, hit.point, hit.normal, hit.speed, report.other});
    }
    countCrossing(report, -1);
    const auto current = [&] {
        TriggerTable::Entry* entry = triggers.find(report.other, report.serial);
        return entry != nullptr ? &entry->handlers[hit.kind == Hit::Kind::Enter ? 1 : 0] : nullptr;
    };
    callEach(current, Trigger::Crossing{tickStart + hit.time, report.ball, hit.point, hit.velocity});
}

/// Removes the forces that failed in this tick, and returns the error for the first.
std::exception_ptr Simulation::takeFailure() {
    if (failures.empty()) return nullptr;
    const Failure& first = failures.front();
    const Node node = isRemoved(first.ball) ? scene.root : NodeAccess::handle(scene, ballNodes[first.ball].node);
    const InvalidArgument error(message("setForce on ", pathOf(node), ": ", first.problem, "; the force was removed"));
    std::vector<Force> released;
    for (const Failure& failure : failures) released.push_back(world.setForce(failure.ball, {}));
    if (!first.cause) return std::make_exception_ptr(error);
    try {
        try {
            std::rethrow_exception(first.cause);
        } catch (...) {
            std::throw_with_nested(error);
        }
    } catch (...) {
        return std::current_exception();
    }
}

} // namespace deuce::detail::physics
