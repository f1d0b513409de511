#pragma once

#include "scene/clock.hpp"
#include "scene/node_store.hpp"
#include "scene/system.hpp"

#include <deuce/behaviours/behaviour_pool.hpp>

#include <deque>

namespace deuce::detail {

struct SceneState;

/// What handles point at. It outlives its scene and serves a later one, so a handle never dangles.
struct ControlBlock {
    SceneState* state = nullptr;
    BlockView blocks;                 ///< The store's. Going through `state` would slow every call on a node.
    std::uint32_t lastGeneration = 0; ///< Never restarts, so an old handle matches no later node.
};

/// The kernel of a Scene: nodes, a clock, behaviours and systems. It knows none of the systems by name.
struct SceneState {
    explicit SceneState(Scene& owner);
    SceneState(const SceneState&) = delete;
    SceneState& operator=(const SceneState&) = delete;
    ~SceneState();

    /// The scene's one `T`, which is made on first use.
    template <class T>
    T& system() {
        return systems.findOrAdd<T>(*this);
    }
    /// Null if the scene has not used a `T`.
    template <class T>
    [[nodiscard]] const T* findSystem() const {
        return systems.find<T>();
    }

    /// Runs every tick that fits in `seconds` and the remainder of earlier calls.
    void advance(double seconds);
    /// Calls System::prepareDraw on each system.
    void prepareDraw() const {
        systems.forEach([](System& system) { system.prepareDraw(); });
    }

    ControlBlock* control;
    Scene* owner;         ///< Null once a handler has replaced or destroyed the Scene during a tick.
    std::uint64_t serial; ///< No two scenes of a process share one, so a renderer can tell them apart.
    NodeStore store;
    Clock clock;
    Move move = Move::Jump; ///< What a plain setPosition is just now.
    Group root;

    std::deque<std::function<void()>> events; ///< Run at the start of the next tick, in the order posted.
    TypeMap<System> systems;
    TypeMap<Pool> pools;
};

/// Runs every tick that the clock owes.
void runDueTicks(SceneState& state);

} // namespace deuce::detail
