#include "scene/check.hpp"

#include <deuce/behaviours/tween.hpp>
#include <deuce/shapes/shape.hpp>

#include <glm/common.hpp>

namespace deuce {

using namespace detail;

namespace {

/// Lets a sum of ticks end a step on time, whichever way it was rounded.
constexpr double tweenSlack = 1e-9;

template <class Vector>
Vector partWay(Vector from, Vector to, double share) {
    return from == to ? to : glm::mix(from, to, static_cast<float>(share));
}

} // namespace

Tween& Tween::add(std::function<Change(Node)> begin, Seconds time, Ease ease) {
    const Check check("Tween");
    check.length("a step's time in seconds", time.count());
    check.range("ease", static_cast<int>(ease), 0, static_cast<int>(Ease::InOutBounce));
    steps.push_back({std::move(begin), nullptr, time.count(), ease});
    return *this;
}

Tween& Tween::moveTo(glm::vec3 position, Seconds time, Ease ease) {
    Check("Tween::moveTo").finite("the position", position);
    const auto begin = [position](Node start) {
        return [position, from = start.position()](Node node, double share) {
            node.setPosition(partWay(from, position, share));
        };
    };
    return add(begin, time, ease);
}

Tween& Tween::scaleTo(glm::vec3 scale, Seconds time, Ease ease) {
    Check("Tween::scaleTo").finite("the scale", scale);
    const auto begin = [scale](Node start) {
        return [scale, from = start.scale()](Node node, double share) { node.setScale(partWay(from, scale, share)); };
    };
    return add(begin, time, ease);
}

Tween& Tween::turnBy(double degrees, glm::vec3 axis, Seconds time, Ease ease) {
    const Check check("Tween::turnBy");
    check.finite("the angle", degrees);
    check.finite("the axis", axis);
    if (axis == glm::vec3(0)) check.fail("the axis must not be zero");
    // It adds each tick's part to the present rotation, so that two turns at once both count.
    const auto turn = [degrees, unit = glm::vec3(glm::normalize(glm::dvec3(axis))),
                       turned = 0.0](Node node, double share) mutable {
        const auto more = static_cast<float>(glm::radians(degrees * (share - std::exchange(turned, share))));
        node.setRotation(glm::angleAxis(more, unit) * node.rotation());
    };
    return add([turn](Node) { return turn; }, time, ease);
}

Tween& Tween::colorTo(Color color, Seconds time, Ease ease) {
    Check("Tween::colorTo").color("the colour", color);
    const auto begin = [to = glm::vec4(color.r, color.g, color.b, color.a)](Node start) {
        return [to, from = start.as<Shape>().color()](Node node, double share) {
            const glm::vec4 now = glm::clamp(partWay({from.r, from.g, from.b, from.a}, to, share), 0.0F, 1.0F);
            node.as<Shape>().setColor({now.r, now.g, now.b, now.a});
        };
    };
    needsShape = true;
    return add(begin, time, ease);
}

Tween& Tween::animate(std::function<void(Node, double)> change, Seconds time, Ease ease) {
    if (!change) Check("Tween::animate").fail("the function is empty");
    add(nullptr, time, ease).steps.back().change = std::move(change);
    return *this;
}

Tween& Tween::wait(Seconds time) {
    return animate([](Node, double) {}, time);
}

Tween& Tween::call(std::function<void()> handler) {
    if (!handler) Check("Tween::call").fail("the handler is empty");
    // Shared, so that copies of the tween call one handler.
    const auto shared = std::make_shared<std::function<void()>>(std::move(handler));
    return animate([shared](Node, double) { (*shared)(); }, {});
}

Tween& Tween::repeat(int times) {
    Check("Tween::repeat").range("times", times, 1, maxLength);
    playsLeft = times;
    forever = false;
    return *this;
}

Tween& Tween::repeatForever() {
    forever = true;
    return *this;
}

Tween& Tween::onDone(std::function<void()> handler) {
    done = std::move(handler);
    return *this;
}

/// Whether the step ended, so that the next may have the rest of the tick.
bool Tween::playStep(Node node) {
    Step& step = steps[current];
    const double seconds = step.seconds;
    if (seconds > tweenSlack && elapsed <= tweenSlack) return false;
    if (!started && step.begin) step.change = step.begin(node);
    started = true;
    if (elapsed < seconds - tweenSlack) {
        step.change(node, eased(step.ease, elapsed / seconds));
        return false;
    }
    elapsed = std::max(0.0, elapsed - seconds);
    ++current;
    started = false;
    step.change(node, 1);
    return true;
}

void Tween::update(Node node, const Tick& tick) {
    elapsed += tick.dt;
    while (self.alive()) {
        if (current < steps.size()) {
            if (!playStep(node)) return;
        } else if (forever || --playsLeft > 0) {
            current = 0;
        } else {
            self.detach();
            if (done) done();
        }
    }
}

template <>
Attached<Tween> Attacher<Tween>::attach(Node node, Tween behaviour) {
    auto* pool = static_cast<PoolOf<Tween>*>(poolFor(node, &PoolOf<Tween>::identity, &PoolOf<Tween>::make));
    const Check check(node, "Tween");
    if (behaviour.needsShape && !node.is<Shape>()) check.fail("colorTo needs a Shape");
    double seconds = 0;
    for (const Tween::Step& step : behaviour.steps) seconds += step.seconds;
    if ((behaviour.forever || behaviour.playsLeft > 1) && seconds < 1e-3) {
        check.fail(message("steps that repeat must take 0.001 s or more in all, got ", seconds));
    }
    const Attached<Tween> attached = handle(node, pool, pool->add(node, std::move(behaviour)));
    attached->self = attached;
    return attached;
}

} // namespace deuce
