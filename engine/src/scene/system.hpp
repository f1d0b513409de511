#pragma once

#include <deuce/base/values.hpp>

namespace deuce::detail {

/// A feature that plugs into a scene, such as physics. It keeps its own data, and is made by the first call of
/// SceneState::system, with the SceneState as its argument. Within each step of a tick, systems run in the order made.
class System {
public:
    System() = default;
    System(const System&) = delete;
    System& operator=(const System&) = delete;
    virtual ~System() = default;

    /// Right after the posted events, for input that comes from the passing of time, such as key repeats.
    virtual void handleInput(const Tick& /*tick*/) {}
    /// After all input, and before the updates.
    virtual void beginTick(const Tick& /*tick*/) {}
    /// Between the updates and the late updates.
    virtual void simulate(const Tick& /*tick*/) {}
    /// After the late updates.
    virtual void endTick(const Tick& /*tick*/) {}
    /// Before a frame is extracted: brings what the system draws up to date with the changes since the latest tick.
    /// It must change nothing that a program can observe.
    virtual void prepareDraw() {}
};

} // namespace deuce::detail
