#include "scene/node_access.hpp"

#include <atomic>
#include <mutex>

namespace deuce {

using namespace detail;

namespace {

struct Anchors {
    std::mutex mutex;
    std::deque<Anchor> all;
    std::vector<Anchor*> unused;
};

Anchors& anchors() {
    // Never destroyed, as a static handle or scene may be used after every other static is gone.
    static auto* const forever = new Anchors;
    return *forever;
}

Anchor* takeAnchor() {
    const std::lock_guard lock(anchors().mutex);
    if (anchors().unused.empty()) return &anchors().all.emplace_back();
    Anchor* anchor = anchors().unused.back();
    anchors().unused.pop_back();
    return anchor;
}

std::uint64_t nextSceneSerial() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

/// It has no parent, so moving or emptying the root leaves the view alone.
Camera3D addDefaultCamera(SceneState& state) {
    const NodeRef camera = addNode(state, none, NodeKind::Camera3D, {});
    camera.store().setPosition(camera.index, {0, 0, -5}, Move::Jump);
    return camera.handle().as<Camera3D>();
}

} // namespace

SceneState::SceneState(Scene& owner)
    : anchor(takeAnchor()), owner(&owner), serial(nextSceneSerial()), store(anchor->blocks) {
    anchor->state = this;
    root = addNode(*this, none, NodeKind::Group, {}).handle().as<Group>();
    camera = addDefaultCamera(*this);
}

SceneState::~SceneState() {
    // Handles go stale first, so a behaviour's destructor cannot reach a half-destroyed scene.
    anchor->state = nullptr;
    anchor->blocks = {};
    pools.clear();
    services.clear();
    const std::lock_guard lock(anchors().mutex);
    anchors().unused.push_back(anchor);
}

SceneState& NodeAccess::state(const Scene& scene) {
    if (!scene.state) throw StaleHandle("this Scene was moved from; reach the one that took over with Node::scene()");
    return *scene.state;
}

Scene::Scene() : state(std::make_unique<SceneState>(*this)) {}

Scene::Scene(Scene&& from) noexcept { *this = std::move(from); }

Scene& Scene::operator=(Scene&& from) noexcept {
    // A handler may replace its own scene. The tick that called it then still needs the old state, and frees it.
    if (this != &from && state && state->store.ticking) state.release()->owner = nullptr;
    state = std::move(from.state);
    if (state) state->owner = this;
    return *this;
}

Scene::~Scene() {
    if (state && state->store.ticking) state.release()->owner = nullptr;
}

Group Scene::root() const { return stateOf(*this).root; }

Camera3D Scene::camera() const {
    SceneState& own = stateOf(*this);
    if (!own.camera.alive()) own.camera = addDefaultCamera(own);
    return own.camera;
}

void Scene::setCamera(Camera3D camera) {
    if (&resolve(camera, "setCamera").state != &stateOf(*this)) {
        Check("setCamera").fail(pathOf(camera) + " belongs to another scene");
    }
    state->camera = camera;
}

std::optional<Node> Scene::find(std::string_view name) const {
    const Index node = stateOf(*this).store.names.firstNode(name);
    if (node != none) return NodeAccess::handle(*state, node);
    if (name == "camera") return camera();
    return std::nullopt;
}

Node Scene::get(std::string_view name) const {
    if (const auto node = find(name)) return *node;
    const std::string_view meant = state->store.names.nearMatch(name);
    const std::string hint = meant.empty() ? "" : message("; did you mean ", inQuotes(meant), "?");
    throw InvalidArgument(message("the scene has no node named ", inQuotes(name), hint));
}

void Scene::advance(std::chrono::duration<double> elapsed) {
    SceneState& own = stateOf(*this);
    const Check check("advance");
    if (own.store.ticking) check.fail("a tick is running; do not call it from a behaviour or a handler");
    check.range("the time in seconds", elapsed.count(), 0, 1e9 / own.clock.rate());
    own.clock.add(elapsed.count());
    runDueTicks(own);
}

std::chrono::duration<double> Scene::time() const { return std::chrono::duration<double>(stateOf(*this).clock.time()); }

double Scene::tickRate() const { return stateOf(*this).clock.rate(); }

void Scene::setTickRate(double hertz) {
    Check("setTickRate").range("the rate in hertz", hertz, 1e-3, 1e5);
    stateOf(*this).clock.setRate(hertz);
}

void Scene::setBackground(Color color) {
    Check("setBackground").color("the colour", color);
    stateOf(*this).background = color;
}

} // namespace deuce
