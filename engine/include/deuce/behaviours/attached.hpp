#pragma once

#include <deuce/behaviours/behaviour_pool.hpp>

namespace deuce {

/// A checked handle to a behaviour on a node. Dropping it detaches nothing.
///
/// A behaviour is a lambda `(Node, const Tick&)`, or a movable type with `update(Node, const Tick&)`. A type may also
/// have `lateUpdate(Node, const Tick&)`, which runs after physics, and `onAttach(Node)`, which runs once and may throw
/// to refuse the node.
///
/// Behaviours run grouped by type. Types run in the order that each was first attached, and behaviours of one type in
/// the order that they were attached. A behaviour that is attached during the updates starts on the next tick.
template <class Behaviour>
class Attached {
public:
    /// The behaviour itself. Store the handle, not this reference. Throws StaleHandle once detached.
    Behaviour& operator*() const {
        void* slot = owner.alive() ? pool->find(serial) : nullptr;
        if (slot == nullptr) detail::throwDetached();
        return pool->at(slot);
    }
    /// The behaviour's members: `bounce->velocity = -10`.
    Behaviour* operator->() const { return std::addressof(**this); }
    /// False once it is detached or its node is removed.
    [[nodiscard]] bool alive() const { return owner.alive() && pool->find(serial) != nullptr; }
    /// The node that it was attached to.
    [[nodiscard]] Node node() const { return owner; }
    /// Removes the behaviour. It is safe inside any update, even its own, and a second call does nothing.
    void detach() const {
        if (owner.alive()) pool->detach(serial);
    }

private:
    friend struct detail::Attacher<Behaviour>;
    Node owner;
    detail::PoolOf<Behaviour>* pool = nullptr;
    std::uint64_t serial = 0;
};

namespace detail {

/// What Node::attach and Node::behaviour do. A type that steps all its nodes at once, as Bounce does, specialises it.
template <class B>
struct Attacher {
    static Attached<B> attach(Node node, B behaviour) {
        static_assert(Updates<B> || UpdatesLate<B> || std::invocable<B&, Node, const Tick&>,
                      "a behaviour is a lambda (Node, const Tick&), or has update(Node, const Tick&)");
        if constexpr (Prepares<B>) behaviour.onAttach(node);
        auto* pool = static_cast<PoolOf<B>*>(poolFor(node, &PoolOf<B>::identity, &PoolOf<B>::make));
        return handle(node, pool, pool->add(node, std::move(behaviour)));
    }

    static std::optional<Attached<B>> find(Node node) {
        auto* pool = static_cast<PoolOf<B>*>(poolFor(node, &PoolOf<B>::identity, nullptr));
        const auto serial = pool != nullptr ? pool->firstOn(node) : std::nullopt;
        if (!serial) return std::nullopt;
        return handle(node, pool, *serial);
    }

    static Attached<B> handle(Node node, PoolOf<B>* pool, std::uint64_t serial) {
        Attached<B> attached;
        attached.owner = node;
        attached.pool = pool;
        attached.serial = serial;
        return attached;
    }
};

} // namespace detail
} // namespace deuce
