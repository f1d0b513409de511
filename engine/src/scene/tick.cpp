#include "scene/scene_state.hpp"

#include <deuce/base/error.hpp>

namespace deuce::detail {
namespace {

/// Leaves the scene usable however a tick ends.
class TickScope {
public:
    explicit TickScope(SceneState& state) : state(state) { state.store.ticking = true; }
    TickScope(const TickScope&) = delete;
    TickScope& operator=(const TickScope&) = delete;
    ~TickScope() {
        state.store.ticking = false;
        state.move = Move::Jump;
        if (state.clock.tickIsDue()) state.clock.dropOwedTime();
        if (state.owner == nullptr) delete &state; // Its Scene was replaced from inside the tick.
    }

private:
    SceneState& state;
};

void runTick(SceneState& state, const Tick& tick) {
    state.store.clearMotion();
    for (std::size_t left = state.events.size(); left > 0; --left) {
        const std::function<void()> handle = std::move(state.events.front());
        state.events.pop_front();
        handle();
    }
    state.systems.forEach([&](System& system) { system.handleInput(tick); });
    state.systems.forEach([&](System& system) { system.beginTick(tick); });

    state.pools.forEach([](Pool& pool) { pool.beginUpdates(); });
    state.move = Move::Motion;
    state.pools.forEach([&](Pool& pool) { pool.update(tick); });
    state.move = Move::Jump;
    state.systems.forEach([&](System& system) { system.simulate(tick); });
    state.move = Move::Motion;
    state.pools.forEach([&](Pool& pool) { pool.lateUpdate(tick); });
    state.move = Move::Jump;
    state.systems.forEach([&](System& system) { system.endTick(tick); });
}

} // namespace

void runDueTicks(SceneState& state) {
    const TickScope scope(state);
    try {
        while (state.owner != nullptr && state.clock.tickIsDue()) runTick(state, state.clock.takeTick());
    } catch (const StaleHandle&) {
        // Once a handler has replaced the scene, the rest of the old one's tick is of no account.
        if (state.owner != nullptr) throw;
    }
}

} // namespace deuce::detail
