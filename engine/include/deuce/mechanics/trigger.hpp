#pragma once

#include <deuce/behaviours/attached.hpp>

namespace deuce {

/// Reports when a ball starts and stops touching a solid shape, and does not change the ball's path.
///
/// It takes the shape that a Collider would. A ball that is wholly inside a closed shape, other than a Mesh, still
/// touches it. A ball that passes right through within one tick gives both events. A second Trigger on a node replaces
/// the first.
struct Trigger {
    /// One ball entering or leaving.
    struct Crossing {
        double time = 0;       ///< Scene time at that instant, in seconds.
        Node ball{};           ///< An earlier handler may have removed it.
        glm::dvec3 position{}; ///< Of the ball's centre at that instant, in world space.
        glm::dvec3 velocity{}; ///< At that instant, in world space.
    };
};

/// A checked handle to a node's Trigger. Once that is detached, using it throws StaleHandle.
template <>
class Attached<Trigger> {
public:
    /// How many balls touch it now. In a handler, the count is that just after the crossing.
    [[nodiscard]] int count() const;
    /// Calls `handler` for each ball that enters, once the tick's physics is done. Crossings and impacts come in order
    /// of time. The handler may add or remove anything.
    void onEnter(std::function<void(const Trigger::Crossing&)> handler) const;
    /// The same for each ball that leaves. A ball that is removed while inside gives no event.
    void onExit(std::function<void(const Trigger::Crossing&)> handler) const;
    /// As onEnter, for a handler that needs no details.
    template <std::invocable Handler>
    requires(!std::invocable<Handler, const Trigger::Crossing&>) void onEnter(Handler handler) const {
        onEnter([handler = std::move(handler)](const Trigger::Crossing&) mutable { handler(); });
    }
    /// As onExit, for a handler that needs no details.
    template <std::invocable Handler>
    requires(!std::invocable<Handler, const Trigger::Crossing&>) void onExit(Handler handler) const {
        onExit([handler = std::move(handler)](const Trigger::Crossing&) mutable { handler(); });
    }

    /// False once it is detached or its node is removed.
    [[nodiscard]] bool alive() const;
    /// The node that it was attached to.
    [[nodiscard]] Node node() const { return owner; }
    /// Stops the reports. Harmless a second time.
    void detach() const;

private:
    friend struct detail::Attacher<Trigger>;
    Node owner;
    std::uint64_t serial = 0;
};

namespace detail {

template <>
struct Attacher<Trigger> {
    static Attached<Trigger> attach(Node node, const Trigger& trigger);
    static std::optional<Attached<Trigger>> find(Node node);
};

} // namespace detail
} // namespace deuce
