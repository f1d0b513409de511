#include "dynamics/wedge.hpp"

#include "dynamics/lasting_contact.hpp"

namespace deuce::detail::physics {
namespace {

constexpr int mostWedgeSweeps = 200;
constexpr double longestWedgeStep = 1.0 / 30;
constexpr double shortestWedgeStep = 1e-4;

Vec limited(const Vec& vector, double most) {
    const double size = length(vector);
    return size > most ? vector * (most / size) : vector;
}

/// Adds to `vector` the least that leaves no `shortfall(touch)`, pushing only along the normals.
template <class Shortfall>
void pushAlongNormals(Vec& vector, std::span<const Touch> touches, double tolerance, const Shortfall& shortfall) {
    std::array<double, mostTouches> pushes{};
    for (int sweep = 0; sweep < mostWedgeSweeps; ++sweep) {
        double worst = 0;
        for (std::size_t place = 0; place < touches.size(); ++place) {
            const double push = std::max(shortfall(touches[place]), -pushes[place]);
            pushes[place] += push;
            vector += push * touches[place].near.normal;
            worst = std::max(worst, std::abs(push));
        }
        if (worst <= tolerance) return;
    }
}

/// The mean rates over `step` that obey every contact at its end, by Gauss-Seidel sweeps over their impulses.
Rates wedgedRates(const Outset& outset, const Body& body, const Vec& force, std::span<const Touch> touches,
                  double step) {
    struct Hold {
        Vec surfaceVelocity{0};
        double leastSpeed = 0;
        double push = 0;
        Vec grip{0};
    };
    const State& from = outset.state;
    std::array<Hold, mostTouches> holds{};
    for (std::size_t place = 0; place < touches.size(); ++place) {
        const Obstacle& obstacle = *touches[place].obstacle;
        const Nearest& near = touches[place].near;
        const Vec surface = obstacle.velocityAt(from.position - body.radius * near.normal, outset.time);
        const Vec normalRate = obstacle.normalRate(near, from.position, from.velocity, outset.time);
        const double curving = dot(cross(obstacle.spin, from.velocity - obstacle.velocity), near.normal) -
                               dot(normalRate, from.velocity - obstacle.velocityAt(from.position, outset.time));
        holds[place] = {surface, dot(surface, near.normal) + step * curving};
    }

    Vec velocity = from.velocity + step * force;
    Vec rim = body.radius * from.spin;
    Vec brake(0);
    const double tolerance = 1e-12 * step * length(force) + 1e-15 * length(velocity);
    for (int sweep = 0; sweep < mostWedgeSweeps; ++sweep) {
        double worst = 0;
        double load = 0;
        for (std::size_t place = 0; place < touches.size(); ++place) {
            Hold& hold = holds[place];
            const Vec& normal = touches[place].near.normal;
            const double push = std::max(hold.leastSpeed - dot(velocity, normal), -hold.push);
            hold.push += push;
            load += hold.push;
            const Vec slip = tangential(velocity - hold.surfaceVelocity, normal) - cross(rim, normal);
            const double mostGrip = body.friction * touches[place].obstacle->friction * hold.push;
            const Vec grip = limited(hold.grip - slip / (1 + 1 / body.inertia), mostGrip) - hold.grip;
            hold.grip += grip;
            velocity += push * normal + grip;
            rim -= cross(normal, grip) / body.inertia;
            worst = std::max({worst, std::abs(push), largest(abs(grip))});
        }
        const Vec braking = limited(brake - body.inertia * rim, body.rollingResistance * load) - brake;
        brake += braking;
        rim += braking / body.inertia;
        if (std::max(worst, largest(abs(braking))) <= tolerance) break;
    }
    return {(velocity - from.velocity) / step, (rim / body.radius - from.spin) / step};
}

} // namespace

bool planWedged(Arc& arc, Outset& outset, const Body& body, const Physics& physics, std::span<const Touch> touches) {
    State& state = outset.state;
    const double time = outset.time;
    const double skin = skinOf(body.radius, state.position, state.velocity);
    const Vec origin = state.position;
    Vec shift(0);
    pushAlongNormals(shift, touches, skin, [&](const Touch& touch) {
        return body.radius - touch.near.distance - dot(shift, touch.near.normal);
    });
    state.position += limited(shift, body.radius / 2);
    pushAlongNormals(state.velocity, touches, skin / 16, [&](const Touch& touch) {
        return dot(touch.obstacle->velocityAt(origin, time) - state.velocity, touch.near.normal);
    });

    const Vec force = freeForce(body, physics, state);
    double step = std::min({outset.longest, longestWedgeStep, std::max(outset.stepHint, shortestWedgeStep)});
    Rates rates = wedgedRates(outset, body, force, touches, step);
    while (step > shortestWedgeStep) {
        const Rates early = wedgedRates(outset, body, force, touches, step / 4);
        const Vec lateForce =
            freeForce(body, physics, {origin, state.velocity + step * rates.acceleration, state.spin});
        const double change = distance(early.acceleration, rates.acceleration) + distance(force, lateForce);
        if (change * step * step <= lowestHop * body.radius / 4) break;
        rates = early;
        step /= 4;
    }
    outset.stepHint = 4 * step;

    const double crawl = 1e-7 * std::sqrt(length(force) * body.radius) + skin;
    const bool still = length(state.velocity) + step * length(rates.acceleration) <= crawl &&
                       body.radius * (length(state.spin) + step * length(rates.spinRate)) <= crawl;
    const auto moves = [](const Touch& touch) { return touch.obstacle->moves(); };
    if (still && std::none_of(touches.begin(), touches.end(), moves)) return true;

    arc.setParabola(state, rates, time, time + step);
    endWhenBroken(arc, body.radius, [&](double at) {
        return std::all_of(touches.begin(), touches.end(), [&](const Touch& touch) {
            return touch.obstacle->faces(touch.near.feature, arc.position(at), at, lowestHop * body.radius);
        });
    });
    return false;
}

} // namespace deuce::detail::physics
