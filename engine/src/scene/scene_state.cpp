#include "scene/scene_state.hpp"

#include "scene/node_access.hpp"

#include <atomic>
#include <mutex>

namespace deuce::detail {

namespace {

struct ControlBlocks {
    std::mutex mutex;
    std::deque<ControlBlock> all;
    std::vector<ControlBlock*> unused;
};

ControlBlocks& controlBlocks() {
    // Never destroyed, as a static handle or scene may be used after every other static is gone.
    static auto* const forever = new ControlBlocks;
    return *forever;
}

ControlBlock* takeControlBlock() {
    const std::lock_guard lock(controlBlocks().mutex);
    if (controlBlocks().unused.empty()) return &controlBlocks().all.emplace_back();
    ControlBlock* control = controlBlocks().unused.back();
    controlBlocks().unused.pop_back();
    return control;
}

std::uint64_t nextSceneSerial() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

} // namespace

SceneState::SceneState(Scene& owner)
    : control(takeControlBlock()), owner(&owner), serial(nextSceneSerial()), store(control->blocks) {
    control->state = this;
    root = addNode(*this, none, NodeAccess::typeOf<Group>(), {}).handle().as<Group>();
}

SceneState::~SceneState() {
    // Handles go stale first, so a behaviour's destructor cannot reach a half-destroyed scene.
    control->state = nullptr;
    control->blocks = {};
    pools.clear();
    systems.clear();
    const std::lock_guard lock(controlBlocks().mutex);
    controlBlocks().unused.push_back(control);
}

void SceneState::advance(double seconds) {
    const Check check("advance");
    if (store.ticking) check.fail("a tick is running; do not call it from a behaviour or a handler");
    check.range("the time in seconds", seconds, 0, 1e9 / clock.rate());
    clock.add(seconds);
    runDueTicks(*this);
}

} // namespace deuce::detail
