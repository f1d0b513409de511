#pragma once

#include <deuce/scene/node.hpp>

#include <deque>
#include <memory>
#include <optional>

namespace deuce::detail {

template <class B>
concept Updates = requires(B& behaviour, Node node, const Tick& tick) {
    behaviour.update(node, tick);
};
template <class B>
concept UpdatesLate = requires(B& behaviour, Node node, const Tick& tick) {
    behaviour.lateUpdate(node, tick);
};
template <class B>
concept Prepares = requires(B& behaviour, Node node) {
    behaviour.onAttach(node);
};

/// The bookkeeping of all behaviours of one type, in the order attached. Serials rise along it.
class Pool {
public:
    Pool();
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;
    virtual ~Pool();

    virtual void update(const Tick& tick) = 0;
    virtual void lateUpdate(const Tick& tick) = 0;

    /// Drops what was detached, and fixes which behaviours run in this tick.
    void beginUpdates();
    /// The slot that holds the behaviour; null once it is detached or its node is removed.
    [[nodiscard]] void* find(std::uint64_t serial) const;
    [[nodiscard]] std::optional<std::uint64_t> firstOn(Node node);
    void detach(std::uint64_t serial);

protected:
    struct Entry {
        Node node;
        std::uint64_t serial = 0;
        void* slot = nullptr;
    };

    std::uint64_t addEntry(Node node, void* slot);
    /// Destroys the behaviour in a slot that no entry refers to any more.
    virtual void destroy(void* slot) = 0;

    template <class Step>
    void forEachRunning(Step step) {
        for (std::size_t place = 0; place < running; ++place) {
            const Node node = entries[place].node;
            if (node.alive()) {
                step(entries[place].slot, node);
            } else {
                hasGaps = true;
            }
        }
    }

private:
    struct ByNode;

    void sweep();
    [[nodiscard]] std::optional<std::size_t> placeOf(std::uint64_t serial) const;

    std::vector<Entry> entries;
    std::unique_ptr<ByNode> byNode; // Built by the first search, as most pools are never searched.
    std::uint64_t lastSerial = 0;
    std::size_t running = 0;
    bool hasGaps = false;
};

template <class B>
class PoolOf final : public Pool {
public:
    static std::unique_ptr<Pool> make() { return std::make_unique<PoolOf>(); }
    /// Its address names the type. It is writable so that no linker merges two of them.
    static inline char identity = 0;

    std::uint64_t add(Node node, B&& behaviour) {
        Slot* slot = freeSlots.empty() ? &slots.emplace_back() : freeSlots.back();
        if (!freeSlots.empty()) freeSlots.pop_back();
        slot->emplace(std::move(behaviour));
        return addEntry(node, slot);
    }
    static B& at(void* slot) { return **static_cast<Slot*>(slot); }

    void update(const Tick& tick) override {
        if constexpr (Updates<B>) {
            forEachRunning([&](void* slot, Node node) { at(slot).update(node, tick); });
        } else if constexpr (std::invocable<B&, Node, const Tick&>) {
            forEachRunning([&](void* slot, Node node) { at(slot)(node, tick); });
        }
    }
    void lateUpdate(const Tick& tick) override {
        if constexpr (UpdatesLate<B>) {
            forEachRunning([&](void* slot, Node node) { at(slot).lateUpdate(node, tick); });
        }
    }

private:
    using Slot = std::optional<B>;

    void destroy(void* slot) override {
        static_cast<Slot*>(slot)->reset();
        freeSlots.push_back(static_cast<Slot*>(slot));
    }

    // A behaviour never moves, so the pool runs none of its constructors or destructors while it is being changed.
    std::deque<Slot> slots;
    std::vector<Slot*> freeSlots;
};

/// The pool with that identity in the scene of `node`. It is made by `make` if there is none and `make` is given.
Pool* poolFor(Node node, const void* identity, std::unique_ptr<Pool> (*make)());
[[noreturn]] void throwDetached();

} // namespace deuce::detail
