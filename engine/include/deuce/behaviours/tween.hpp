#pragma once

#include <deuce/behaviours/attached.hpp>
#include <deuce/behaviours/ease.hpp>

#include <chrono>

namespace deuce {

/// Timed steps that run one after another: `node.attach(Tween{}.moveTo({0, 2, 0}, 1s, Ease::OutBounce).wait(1s))`.
///
/// Each step starts from the node's state at that moment. For two changes at once, attach two tweens.
/// A tween detaches itself when it is done. A time that is negative or not finite throws InvalidArgument.
class Tween {
public:
    /// A length of scene time.
    using Seconds = std::chrono::duration<double>;

    /// Adds a step that moves the node, in its parent's space.
    Tween& moveTo(glm::vec3 position, Seconds time, Ease ease = Ease::Linear);
    /// Adds a step that changes the node's scale.
    Tween& scaleTo(glm::vec3 scale, Seconds time, Ease ease = Ease::Linear);
    /// Adds a step that rotates the node about an axis in its parent's space. The angle may be over 360.
    Tween& turnBy(double degrees, glm::vec3 axis, Seconds time, Ease ease = Ease::Linear);
    /// Adds a step that changes a Shape's colour, and its alpha too.
    Tween& colorTo(Color color, Seconds time, Ease ease = Ease::Linear);
    /// Adds a step that calls `change` on each tick, with a share that goes from 0 to exactly 1.
    Tween& animate(std::function<void(Node, double share)> change, Seconds time, Ease ease = Ease::Linear);
    /// Adds a pause.
    Tween& wait(Seconds time);
    /// Adds a step that calls `handler` and takes no time.
    Tween& call(std::function<void()> handler);

    /// Plays all the steps `times` times in all, from 1 up. Steps that repeat must take a millisecond or more.
    Tween& repeat(int times);
    /// Repeats all the steps without end.
    Tween& repeatForever();
    /// Calls `handler` once, after the last step of the last repeat.
    Tween& onDone(std::function<void()> handler);

    /// Advances the tween by one tick.
    void update(Node node, const Tick& tick);

private:
    friend struct detail::Attacher<Tween>;
    using Change = std::function<void(Node, double)>;
    struct Step {
        std::function<Change(Node)> begin; // Makes `change` anew for each repeat. Empty for the user's own function.
        Change change;
        double seconds = 0;
        Ease ease = Ease::Linear;
    };

    Tween& add(std::function<Change(Node)> begin, Seconds time, Ease ease);
    bool playStep(Node node);

    std::deque<Step> steps; // Stays put while a running step adds another.
    std::function<void()> done;
    int playsLeft = 1;
    bool forever = false;
    bool needsShape = false;

    Attached<Tween> self;
    bool started = false;
    std::size_t current = 0;
    double elapsed = 0;
};

/// \cond
template <>
Attached<Tween> detail::Attacher<Tween>::attach(Node node, Tween behaviour);
/// \endcond

} // namespace deuce
