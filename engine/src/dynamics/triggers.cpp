#include "dynamics/triggers.hpp"

namespace deuce::detail::physics {
namespace {

/// In radii: the least travel between two looks. A ball that grazes a trigger for less goes unnoticed, but it is then
/// under 1e-4 of a radius deep.
constexpr double minLookTravel = 1.0 / 64;
/// Bounds the work for a very fast ball that runs along a trigger.
constexpr double maxLooks = 4096;

/// The gap between one ball and one trigger, as time passes.
struct GapCurve {
    const Arc& arc;
    double radius;
    const Obstacle& shape;
    std::vector<Id>& parts;

    [[nodiscard]] double at(double time) const {
        if (!shape.surface) return radius;
        return shape.closestOverall(arc.position(time), shape.surface->convex ? never : 3 * radius, time, parts)
                   .distance -
               radius;
    }
    /// The time in which the gap cannot change by `change`.
    [[nodiscard]] double safeStep(double time, double change, double span) const {
        const double arm = shape.surface ? shape.surface->turningRadius : 0;
        const double speed = distance(arc.velocity(time), shape.velocity) + length(shape.spin) * arm;
        return timeToFall(change, -speed, -length(arc.acceleration(time)) - 2 * arc.maxJerk() * span);
    }
    /// When the gap passes `level` between two times, at which it is on opposite sides.
    [[nodiscard]] double crossing(double before, double after, double level) const {
        const bool endsAbove = at(after) > level;
        constexpr int halvings = 44; // Leaves under 1e-13 of a second.
        for (int halving = 0; halving < halvings && before < after; ++halving) {
            const double middle = (before + after) / 2;
            ((at(middle) > level) == endsAbove ? after : before) = middle;
        }
        return after;
    }
};

} // namespace

Id Triggers::add() {
    const Id trigger = shapes.add();
    counts.resize(std::max<std::size_t>(counts.size(), trigger + 1));
    ++living;
    return trigger;
}

void Triggers::remove(Id trigger) {
    shapes.remove(trigger);
    --living;
    if (std::exchange(counts[trigger], 0) == 0) return;
    for (Visitor& visitor : visitors) std::erase(visitor.inside, trigger);
}

void Triggers::removeBall(Id ball) {
    if (ball >= visitors.size()) return;
    for (const Id trigger : std::exchange(visitors[ball], {}).inside) --counts[trigger];
}

void Triggers::sweep(Id ball, const Arc& arc, double radius, double from, double to, double margin,
                     std::vector<Hit>& hits) {
    if (ball >= visitors.size()) visitors.resize(ball + 1);
    Visitor& visitor = visitors[ball];
    if (std::exchange(visitor.step, steps) == steps) from = std::max(from, visitor.sweptUntil);
    if (from > to) return;
    visitor.sweptUntil = to;

    nearby = visitor.inside;
    shapes.forEachOverlapping(arc.bounds(from, to).grown(radius * (1 + maxSlop)), [&](Id trigger) {
        if (std::find(visitor.inside.begin(), visitor.inside.end(), trigger) == visitor.inside.end())
            nearby.push_back(trigger);
    });
    if (nearby.empty()) return;
    // A ball that bounces off a surface, or rolls on it, touches it only to within rounding.
    const double touch = 8 * skinOf(radius, arc.position(from), arc.velocity(from));
    for (const Id trigger : nearby) {
        const GapCurve gap{arc, radius, shapes[trigger], parts};
        bool inside = std::find(visitor.inside.begin(), visitor.inside.end(), trigger) != visitor.inside.end();
        for (double before = from, time = from;;) {
            const double now = gap.at(time);
            const double level = inside ? 2 * touch + margin : touch;
            if ((now <= level) != inside) {
                inside = !inside;
                const double at = gap.crossing(before, time, level);
                hits.push_back({.ball = ball,
                                .other = trigger,
                                .kind = inside ? Hit::Kind::Enter : Hit::Kind::Exit,
                                .time = at,
                                .point = arc.position(at),
                                .velocity = arc.velocity(at)});
                counts[trigger] = inside ? counts[trigger] + 1 : counts[trigger] - 1;
                std::erase(visitor.inside, trigger);
                if (inside) visitor.inside.push_back(trigger);
            }
            if (time >= to) break;
            const double step = gap.safeStep(time, std::max(std::abs(now), minLookTravel * radius), to - time);
            before = time;
            time = std::min(std::nextafter(time + std::max((to - from) / maxLooks, step), never), to);
        }
    }
}

} // namespace deuce::detail::physics
