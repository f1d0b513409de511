#include "scene/scene_state.hpp"

#include <deuce/base/error.hpp>

namespace deuce::detail {
namespace {

/// Leaves the scene usable however a tick ends.
class Ticking {
public:
    explicit Ticking(SceneState& state) : state(state) { state.store.ticking = true; }
    Ticking(const Ticking&) = delete;
    Ticking& operator=(const Ticking&) = delete;
    ~Ticking() {
        state.store.ticking = false;
        state.move = Move::Jump;
        if (state.clock.tickIsDue()) state.clock.dropOwedTime();
        if (state.owner == nullptr) delete &state; // Its Scene was replaced from inside the tick.
    }

private:
    SceneState& state;
};

/// By index, as a call may add to the list.
template <class List, class Call>
void forEachPresent(List& list, Call call) {
    for (std::size_t place = 0, count = list.size(); place < count; ++place) call(*list[place].second);
}

void runTick(SceneState& state, const Tick& tick) {
    state.store.forgetMotion();
    for (std::size_t left = state.events.size(); left > 0; --left) {
        const std::function<void()> handle = std::move(state.events.front());
        state.events.pop_front();
        handle();
    }
    state.keyboard.repeatHeldKeys(tick.time);
    forEachPresent(state.services, [&](Service& service) { service.beginTick(tick); });

    forEachPresent(state.pools, [](Pool& pool) { pool.beginUpdates(); });
    state.move = Move::Motion;
    forEachPresent(state.pools, [&](Pool& pool) { pool.update(tick); });
    state.move = Move::Jump;
    forEachPresent(state.services, [&](Service& service) { service.simulate(tick); });
    state.move = Move::Motion;
    forEachPresent(state.pools, [&](Pool& pool) { pool.lateUpdate(tick); });
    state.move = Move::Jump;
    forEachPresent(state.services, [&](Service& service) { service.endTick(tick); });
}

} // namespace

void runDueTicks(SceneState& state) {
    const Ticking ticking(state);
    try {
        while (state.owner != nullptr && state.clock.tickIsDue()) runTick(state, state.clock.takeTick());
    } catch (const StaleHandle&) {
        // Once a handler has replaced the scene, the rest of the old one's tick is of no account.
        if (state.owner != nullptr) throw;
    }
}

} // namespace deuce::detail
