#include "dynamics/links/groups.hpp"

#include "base/parallel.hpp"

namespace deuce::detail::physics {
namespace {

/// Fewer balls than this attract each other in less time than it takes to wake a thread.
constexpr std::size_t minParallelAttraction = 256;

} // namespace

Id Groups::addLink(std::unique_ptr<Link> link) {
    const Id id = links.take();
    for (const Id end : {link->first, link->second}) linksOfBall[end].push_back(id);
    links[id] = std::move(link);
    stale = true;
    return id;
}

void Groups::removeLink(Id id) {
    for (const Id end : {links[id]->first, links[id]->second}) {
        std::erase(linksOfBall[end], id);
        if (linksOfBall[end].empty()) linksOfBall.erase(end);
    }
    links[id].reset();
    links.release(id);
    stale = true;
}

Force Groups::setForce(Id ball, Force force) {
    const auto old = forces.extract(ball);
    stale = stale || old.empty() == static_cast<bool>(force);
    if (force) forces.emplace(ball, std::move(force));
    return old.empty() ? Force() : std::move(old.mapped());
}

void Groups::setGravitation(double constant) { stale |= std::exchange(gravitationConstant, constant) != constant; }

void Groups::ballChanged(Id ball) {
    stale = stale || gravitationConstant > 0 || linksOfBall.count(ball) != 0 || forces.count(ball) != 0;
}

std::span<const Id> Groups::linksOf(Id ball) const {
    const auto found = linksOfBall.find(ball);
    return found != linksOfBall.end() ? std::span<const Id>(found->second) : std::span<const Id>();
}

bool Groups::joinedByRod(Id first, Id second) const {
    const std::span<const Id> own = linksOf(first);
    return std::any_of(own.begin(), own.end(), [&](Id id) {
        const auto constraint = links[id]->constraint(0, 0);
        return (links[id]->first == second || links[id]->second == second) && constraint && !constraint->pullsOnly;
    });
}

/// Adds the free balls that are linked to `seed`. Breadth-first order keeps the solver's matrix narrow.
void Groups::addComponent(Group& group, Places& places, Id seed) const {
    const auto add = [&](Id ball) {
        if (!isHeld(ball) && places.try_emplace(ball, static_cast<Id>(group.balls.size())).second)
            group.balls.push_back(ball);
    };
    std::size_t next = group.balls.size();
    for (add(seed); next < group.balls.size(); ++next) {
        group.hasForce = group.hasForce || forces.count(group.balls[next]) != 0;
        for (const Id id : linksOf(group.balls[next])) {
            add(links[id]->first);
            add(links[id]->second);
        }
    }
    group.freeCount = group.balls.size();
}

void Groups::addEdges(Group& group, Places& places) const {
    for (Id place = 0; place < group.freeCount; ++place) {
        const Id ball = group.balls[place];
        for (const Id id : linksOf(ball)) {
            const Id other = links[id]->first == ball ? links[id]->second : links[id]->first;
            const auto found = places.try_emplace(other, static_cast<Id>(group.balls.size()));
            if (found.second) group.balls.push_back(other);
            const Id otherPlace = found.first->second;
            if (otherPlace < place || otherPlace >= group.freeCount)
                group.edges.push_back({links[id].get(), place, otherPlace});
        }
    }
}

Group Groups::groupWith(const Link& extra) const {
    Group group;
    Places places;
    for (const Id end : {extra.first, extra.second}) addComponent(group, places, end);
    addEdges(group, places);
    for (const Id end : {extra.first, extra.second}) {
        if (places.try_emplace(end, static_cast<Id>(group.balls.size())).second) group.balls.push_back(end);
    }
    group.edges.push_back({&extra, places.at(extra.first), places.at(extra.second)});
    return group;
}

const std::vector<Id>& Groups::rebuild() {
    regrouped.clear();
    if (!std::exchange(stale, false)) return regrouped;
    const auto label = [&](const Group& group, Id id) {
        for (const Id ball : group.freeBalls()) balls.details[ball].group = id;
        regrouped.insert(regrouped.end(), group.freeBalls().begin(), group.freeBalls().end());
    };
    const auto keep = [&](Group& group) {
        if (group.freeCount == 0) return;
        label(group, static_cast<Id>(all.size()));
        all.push_back(std::move(group));
    };
    for (const Group& group : all) label(group, noId);
    all.clear();

    if (gravitationConstant > 0) {
        Group group;
        Places places;
        for (Id ball = 0; ball < balls.modes.size(); ++ball) {
            if (balls.modes[ball] != Mode::Unused) addComponent(group, places, ball);
        }
        addEdges(group, places);
        for (Id ball = 0; ball < balls.modes.size(); ++ball) {
            if (isHeld(ball) && places.count(ball) == 0) group.balls.push_back(ball);
        }
        keep(group);
        return regrouped;
    }
    const auto grow = [&](Id seed) {
        if (balls.details[seed].group != noId) return;
        Group group;
        Places places;
        addComponent(group, places, seed);
        addEdges(group, places);
        keep(group);
    };
    for (const auto& entry : linksOfBall) grow(entry.first);
    for (const auto& entry : forces) grow(entry.first);
    return regrouped;
}

void Groups::addGravitation(const Group& group, std::span<const State> states, std::span<Vec> accelerations) const {
    if (gravitationConstant == 0) return;
    forEachInParallel(group.freeCount, minParallelAttraction, [&](std::size_t own) {
        const double radius = balls.details[group.balls[own]].body.radius;
        Vec sum(0);
        for (std::size_t other = 0; other < states.size(); ++other) {
            const Body& body = balls.details[group.balls[other]].body;
            const Vec offset = states[other].position - states[own].position;
            // Between balls that all but coincide, the pull falls to zero, as it does inside a planet.
            const double apartSquared = std::max(squared(offset), squared(std::min(radius, body.radius) / 2));
            sum += body.mass / (apartSquared * std::sqrt(apartSquared)) * offset;
        }
        accelerations[own] += gravitationConstant * sum;
    });
}

void Groups::addForces(const Group& group, std::span<const State> states, double time, double step,
                       std::span<Vec> accelerations) const {
    for (const Group::Edge& edge : group.edges) {
        const double first = invMass(group.balls[edge.first]);
        const double second = invMass(group.balls[edge.second]);
        if (edge.link->constraint(step, first + second)) continue;
        const Vec offset = states[edge.first].position - states[edge.second].position;
        const Vec direction = unit(offset);
        const double rate = dot(direction, states[edge.first].velocity - states[edge.second].velocity);
        const Vec pull = edge.link->tension(length(offset), rate) * direction;
        accelerations[edge.first] -= first * pull;
        accelerations[edge.second] += second * pull;
    }
    for (std::size_t place = 0; group.hasForce && place < group.freeCount; ++place) {
        const auto force = forces.find(group.balls[place]);
        if (force == forces.end()) continue;
        const State& state = states[place];
        accelerations[place] +=
            invMass(group.balls[place]) * force->second(state.position, state.velocity, environment.sceneTime + time);
    }
}

} // namespace deuce::detail::physics
