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
    void sweep();
    [[nodiscard]] std::optional<std::size_t> placeOf(std::uint64_t serial) const;
    [[nodiscard]] std::optional<std::uint64_t> firstOn(Node node);
    void detach(std::uint64_t serial);

protected:
    struct Entry {
        Node node;
        std::uint64_t serial = 0;
    };

    std::uint64_t enrol(Node node);
    /// Closes the gaps among the values, keeping those at the rising places `kept`.
    virtual void keepValues(const std::vector<std::size_t>& kept) = 0;

    template <class Step>
    void forEachRunning(Step step) {
        for (std::size_t place = 0; place < running; ++place) {
            const Node node = entries[place].node;
            if (node.alive()) {
                step(place, node);
            } else {
                hasGaps = true;
            }
        }
    }

private:
    struct ByNode;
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
        values.emplace_back(std::in_place, std::move(behaviour));
        return enrol(node);
    }
    B& at(std::size_t place) { return *values[place]; }

    void update(const Tick& tick) override {
        if constexpr (Updates<B>) {
            forEachRunning([&](std::size_t place, Node node) { at(place).update(node, tick); });
        } else if constexpr (std::invocable<B&, Node, const Tick&>) {
            forEachRunning([&](std::size_t place, Node node) { at(place)(node, tick); });
        }
    }
    void lateUpdate(const Tick& tick) override {
        if constexpr (UpdatesLate<B>) {
            forEachRunning([&](std::size_t place, Node node) { at(place).lateUpdate(node, tick); });
        }
    }

private:
    void keepValues(const std::vector<std::size_t>& kept) override {
        for (std::size_t place = 0; place < kept.size(); ++place) {
            if (kept[place] != place) values[place].emplace(std::move(at(kept[place])));
        }
        while (values.size() > kept.size()) values.pop_back();
    }

    // A deque stays put while an update attaches more; an optional can be refilled with a lambda.
    std::deque<std::optional<B>> values;
};

/// The pool with that identity in the scene of `node`. It is made by `make` if there is none and `make` is given.
Pool* poolFor(Node node, const void* identity, std::unique_ptr<Pool> (*make)());
[[noreturn]] void throwDetached();

} // namespace deuce::detail
