#pragma once

#include "input/keyboard.hpp"
#include "scene/clock.hpp"
#include "scene/node_store.hpp"

#include <deuce/scene/scene.hpp>

#include <deque>

namespace deuce::detail {

/// What handles point at. It outlives its scene and serves a later one, so a handle never dangles.
struct Anchor {
    SceneState* state = nullptr;
    BlockView blocks;                 ///< The store's. Going through `state` would slow every call on a node.
    std::uint32_t lastGeneration = 0; ///< Never restarts, so an old handle matches no later node.
};

/// A part of the engine that the scene runs without knowing what it is, such as physics.
class Service {
public:
    Service() = default;
    Service(const Service&) = delete;
    Service& operator=(const Service&) = delete;
    virtual ~Service() = default;

    /// After posted events, and before the updates.
    virtual void beginTick(const Tick& /*tick*/) {}
    /// Between the updates and the late updates.
    virtual void simulate(const Tick& /*tick*/) {}
    /// After the late updates.
    virtual void endTick(const Tick& /*tick*/) {}
};

struct SceneState {
    explicit SceneState(Scene& owner);
    SceneState(const SceneState&) = delete;
    SceneState& operator=(const SceneState&) = delete;
    ~SceneState();

    /// The scene's one `T`, which is made from this state on first use.
    template <class T>
    T& service() {
        static char identity = 0;
        for (const auto& [known, service] : services) {
            if (known == &identity) return static_cast<T&>(*service);
        }
        auto made = std::make_unique<T>(*this);
        T& service = *made;
        services.emplace_back(&identity, std::move(made));
        return service;
    }

    Anchor* anchor;
    Scene* owner;
    std::uint64_t serial; ///< No two scenes of a process share one, so a renderer can tell them apart.
    NodeStore store;
    Clock clock;
    Move move = Move::Jump; ///< What a plain setPosition is just now.
    Group root;
    Camera3D camera;

    std::deque<std::function<void()>> events; ///< Run at the start of the next tick, in the order posted.
    Keyboard keyboard;
    std::vector<std::pair<const void*, std::unique_ptr<Service>>> services;
    std::vector<std::pair<const void*, std::unique_ptr<Pool>>> pools;

    Color background{1, 1, 1};
    Color ambient{0.6F, 0.6F, 0.6F};
    std::optional<Fog> fog;
    bool shadows = true;
};

/// Runs every tick that the clock owes.
void runDueTicks(SceneState& state);

} // namespace deuce::detail
