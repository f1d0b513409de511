#include "dynamics/contact/multi_contact.hpp"

#include "dynamics/contact/lasting_contact.hpp"

namespace deuce::detail::physics {
namespace {

/// Two or three contacts converge in about twenty sweeps. The rest are for narrow grooves.
constexpr int maxContactSweeps = 200;
/// In seconds. The forces are compared only at the two ends of a step, so it must be short beside a ball's motion.
constexpr double maxContactStep = 1.0 / 30;
/// In seconds: bounds the work where friction changes abruptly.
constexpr double minContactStep = 1e-4;
/// In radians: how far a normal may turn in one step. The ball then leaves the surface by less than the lowest hop.
constexpr double maxNormalTurn = 0.005;

/// Adds to `vector` the least that leaves no `shortfall(contact)`, pushing only along the normals.
template <class Shortfall>
void pushAlongNormals(Vec& vector, std::span<const SurfaceContact> contacts, double tolerance,
                      const Shortfall& shortfall) {
    std::vector<double> pushes(contacts.size());
    for (int sweep = 0; sweep < maxContactSweeps; ++sweep) {
        double worst = 0;
        for (std::size_t place = 0; place < contacts.size(); ++place) {
            const double push = std::max(shortfall(contacts[place]), -pushes[place]);
            pushes[place] += push;
            vector += push * contacts[place].closest.normal;
            worst = std::max(worst, std::abs(push));
        }
        if (worst <= tolerance) return;
    }
}

/// Finds the impulses of all the contacts over one step, by projected Gauss-Seidel.
class ContactSystem {
public:
    ContactSystem(const Body& body, const State& from, double time, const Vec& force,
                  std::span<const SurfaceContact> contacts)
        : body(body), from(from) {
        for (const SurfaceContact& contact : contacts) {
            const Obstacle& obstacle = *contact.obstacle;
            const LastingContact lasting(body, contact, from, time, force);
            const LastingContact::Loads loads = lasting.loadsAt(from, time, force);
            rows.push_back({.normal = loads.normal,
                            .normalRate = obstacle.normalRate(contact.patch, contact.closest, from, time),
                            .surfaceVelocity = obstacle.velocityAt(from.position - body.radius * loads.normal, time),
                            .acceleration = loads.reaction + dot(force, loads.normal),
                            .adhesion = lasting.clings() ? std::max(loads.load - loads.reaction, 0.0) : 0,
                            .friction = body.friction * obstacle.friction});
        }
    }

    [[nodiscard]] double maxTurnRate() const {
        double rate = 0;
        for (const Row& row : rows) rate = std::max(rate, length(row.normalRate));
        return rate;
    }

    /// The mean rates over `step` that obey every contact at its end.
    Rates ratesOver(double step, const Vec& force) {
        velocity = from.velocity + step * force;
        rim = body.radius * from.spin;
        for (Row& row : rows) {
            // With the normal of the middle of the step, a curved surface turns the ball and does no work on it.
            row.midNormal = unit(row.normal + step / 2 * row.normalRate);
            row.minSpeed = dot(row.surfaceVelocity, row.normal) + dot(from.velocity, row.midNormal - row.normal) +
                           step * row.acceleration;
            row.normalImpulse = 0;
            row.frictionImpulse = Vec(0);
            velocity -= step * row.adhesion * row.midNormal;
        }
        Vec brake(0);
        const double tolerance = 1e-12 * step * length(force) + 1e-15 * length(velocity);
        for (int sweep = 0; sweep < maxContactSweeps; ++sweep) {
            double worst = 0;
            double load = 0;
            for (Row& row : rows) {
                worst = std::max(worst, relax(row, step));
                load += row.normalImpulse;
            }
            const Vec braking = limited(brake - body.inertia * rim, body.rollingResistance * load) - brake;
            brake += braking;
            rim += braking / body.inertia;
            if (std::max(worst, maxOf(abs(braking))) <= tolerance) break;
        }
        return {(velocity - from.velocity) / step, (rim / body.radius - from.spin) / step};
    }

private:
    struct Row {
        Vec normal;
        Vec normalRate;
        Vec surfaceVelocity;
        double acceleration; ///< Along the normal, to stay on the surface.
        double adhesion;     ///< The extra load of the smooth surface that a facet stands for.
        double friction;
        Vec midNormal{0};
        double minSpeed = 0;
        double normalImpulse = 0;
        Vec frictionImpulse{0};
    };

    /// Returns how much it changed.
    double relax(Row& row, double step) {
        const double push = std::max(row.minSpeed - dot(velocity, row.midNormal), -row.normalImpulse);
        row.normalImpulse += push;
        velocity += push * row.midNormal;
        const Vec endNormal = row.normal + step * row.normalRate;
        const Vec slip = tangential(velocity - row.surfaceVelocity - cross(rim, endNormal), row.midNormal);
        const Vec friction =
            limited(row.frictionImpulse - slip / (1 + 1 / body.inertia), row.friction * row.normalImpulse) -
            row.frictionImpulse;
        row.frictionImpulse += friction;
        velocity += friction;
        rim -= cross(row.midNormal, friction) / body.inertia;
        return std::max(std::abs(push), maxOf(abs(friction)));
    }

    const Body& body;
    const State& from;
    std::vector<Row> rows;
    Vec velocity{0};
    Vec rim{0}; // Spin × radius.
};

} // namespace

bool planMultiContact(Arc& arc, State state, StepControl& control, const Body& body,
                      std::span<const SurfaceContact> contacts,
                      const std::function<Vec(const State&, double)>& forceAt) {
    const double time = control.time;
    const double skin = skinOf(body.radius, state.position, state.velocity);
    pushAlongNormals(state.velocity, contacts, skin / 16,
                     [&](const SurfaceContact& contact) { return -contact.normalSpeed(state, time); });
    Vec shift(0);
    pushAlongNormals(shift, contacts, skin, [&](const SurfaceContact& contact) {
        return body.radius - contact.closest.distance - dot(shift, contact.closest.normal);
    });
    state.position += limited(shift, body.radius / 2);

    const Vec force = forceAt(state, time);
    ContactSystem system(body, state, time, force, contacts);
    double step = std::min(control.stepHint, maxNormalTurn / system.maxTurnRate());
    step = std::min({control.maxDuration, maxContactStep, std::max(step, minContactStep)});
    Rates rates = system.ratesOver(step, force);
    const auto forceAfter = [&](double span) {
        const Vec gained = span * rates.acceleration;
        return forceAt({state.position + span * (state.velocity + gained / 2.0), state.velocity + gained, state.spin},
                       time + span);
    };
    while (step > minContactStep) {
        const Rates early = system.ratesOver(step / 4, force);
        const double change = distance(early.acceleration, rates.acceleration) + distance(force, forceAfter(step));
        if (change * step * step <= minHop * body.radius / 4) break;
        rates = early;
        step /= 4;
    }
    if (const Vec midForce = forceAfter(step / 2); midForce != force) rates = system.ratesOver(step, midForce);
    control.stepHint = 4 * step;

    const double restSpeed = 1e-7 * std::sqrt(length(force) * body.radius) + skin;
    const bool still = length(state.velocity) + step * length(rates.acceleration) <= restSpeed &&
                       body.radius * (length(state.spin) + step * length(rates.spinRate)) <= restSpeed;
    const auto moves = [](const SurfaceContact& contact) { return contact.obstacle->moves(); };
    const bool rests = still && std::none_of(contacts.begin(), contacts.end(), moves);
    arc.setParabola(rests ? State{state.position} : state, rests ? Rates{} : rates, time, time + step);
    return rests;
}

} // namespace deuce::detail::physics
