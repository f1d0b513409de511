// Scene's methods, which forward to the kernel and to the systems. The linker drops those that a program never calls.

#include "scene/node_access.hpp"
#include "systems/cameras/cameras.hpp"
#include "systems/input/controls.hpp"
#include "systems/input/keyboard.hpp"
#include "systems/input/mouse_state.hpp"
#include "systems/lights/environment.hpp"
#include "systems/physics/simulation.hpp"
#include "systems/picking/pick.hpp"
#include "systems/replay/replay_reader.hpp"

#include <deuce/replay.hpp>
#include <deuce/scene/scene.hpp>

namespace deuce {

using namespace detail;

namespace {

template <class T>
T& systemOf(const Scene& scene) {
    return stateOf(scene).system<T>();
}

/// A handler may replace or destroy its own scene. The tick that called it still needs the state then, and frees it.
void releaseState(std::unique_ptr<SceneState> state) {
    if (state && state->store.ticking) state.release()->owner = nullptr;
}

Scene::Pointer publicPointer(const PointerState& now) { return {now.pixel, now.size, now.ray, now.button}; }

void listenToMouse(const Scene& scene, const char* call, MouseAction action,
                   std::function<void(const Scene::Pointer&)> handler) {
    if (!handler) Check(call).fail("the handler is empty");
    systemOf<MouseState>(scene).listen(
        action, [handler = std::move(handler)](const PointerState& now) { handler(publicPointer(now)); });
}

} // namespace

SceneState& NodeAccess::state(const Scene& scene) {
    if (!scene.state) throw StaleHandle("this Scene was moved from; reach the one that took over with Node::scene()");
    return *scene.state;
}

Scene::Scene() : state(std::make_unique<SceneState>(*this)) { state->system<Cameras>().active(); }

Scene::Scene(Scene&& from) noexcept { *this = std::move(from); }

Scene& Scene::operator=(Scene&& from) noexcept {
    if (this == &from) return *this;
    auto old = std::exchange(state, std::move(from.state));
    if (state) state->owner = this;
    releaseState(std::move(old));
    return *this;
}

Scene::~Scene() { releaseState(std::move(state)); }

// Nodes and time.

Group Scene::root() const { return stateOf(*this).root; }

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

void Scene::advance(std::chrono::duration<double> elapsed) { stateOf(*this).advance(elapsed.count()); }

std::chrono::duration<double> Scene::time() const { return std::chrono::duration<double>(stateOf(*this).clock.time()); }

double Scene::tickRate() const { return stateOf(*this).clock.rate(); }

void Scene::setTickRate(double hertz) {
    Check("setTickRate").range("the rate in hertz", hertz, 1e-3, 1e5);
    stateOf(*this).clock.setRate(hertz);
}

// Cameras and picking.

Camera3D Scene::camera() const { return systemOf<Cameras>(*this).active(); }

void Scene::setCamera(Camera3D camera) { systemOf<Cameras>(*this).setActive(camera); }

void Scene::setReferenceHeight(double pixels) { systemOf<Cameras>(*this).setReferenceHeight(pixels); }

std::optional<Hit> Scene::pick(glm::vec2 pixel, Size size) const { return detail::pick(stateOf(*this), pixel, size); }

// Physics.

void Scene::attach(const Physics& physics) { systemOf<physics::Simulation>(*this).setPhysics(physics); }

// Input.

void Scene::post(KeyDown event) { systemOf<Keyboard>(*this).post(event); }

void Scene::post(KeyUp event) { systemOf<Keyboard>(*this).post(event); }

void Scene::post(MouseMove event) { systemOf<MouseState>(*this).post(event); }

void Scene::post(MouseDown event) { systemOf<MouseState>(*this).post(event); }

void Scene::post(MouseUp event) { systemOf<MouseState>(*this).post(event); }

void Scene::post(MouseWheel event) { systemOf<MouseState>(*this).post(event); }

void Scene::onKey(Key key, std::function<void()> handler) { onKey(key, {}, std::move(handler)); }

void Scene::onKey(Key key, std::string_view description, std::function<void()> handler) {
    systemOf<Keyboard>(*this).bind({key, std::string(description), std::move(handler), false});
}

void Scene::onKeyRepeat(Key key, std::function<void()> handler) { onKeyRepeat(key, {}, std::move(handler)); }

void Scene::onKeyRepeat(Key key, std::string_view description, std::function<void()> handler) {
    systemOf<Keyboard>(*this).bind({key, std::string(description), std::move(handler), true});
}

bool Scene::isDown(Key key) const { return systemOf<Keyboard>(*this).isDown(key); }

bool Scene::isDown(MouseButton button) const { return systemOf<MouseState>(*this).isDown(button); }

std::optional<Scene::Pointer> Scene::pointer() const {
    const auto now = systemOf<MouseState>(*this).pointer();
    return now ? std::optional(publicPointer(*now)) : std::nullopt;
}

void Scene::onMouseMove(std::function<void(const Pointer&)> handler) {
    listenToMouse(*this, "onMouseMove", MouseAction::Move, std::move(handler));
}

void Scene::onMouseDown(std::function<void(const Pointer&)> handler) {
    listenToMouse(*this, "onMouseDown", MouseAction::Down, std::move(handler));
}

void Scene::onMouseUp(std::function<void(const Pointer&)> handler) {
    listenToMouse(*this, "onMouseUp", MouseAction::Up, std::move(handler));
}

void Scene::slider(std::string_view name, const Slider& slider, std::function<void(double)> onChange) {
    systemOf<Controls>(*this).addSlider(name, slider, std::move(onChange));
}

double Scene::sliderValue(std::string_view name) const {
    return systemOf<Controls>(*this).sliderNamed(name).slider.value;
}

void Scene::setSliderValue(std::string_view name, double value) {
    systemOf<Controls>(*this).setSliderValue(name, value);
}

void Scene::button(std::string_view name, std::function<void()> onPress) {
    systemOf<Controls>(*this).addButton(name, std::move(onPress));
}

void Scene::pressButton(std::string_view name) { systemOf<Controls>(*this).pressButton(name); }

void Scene::setPanel(const PanelOptions& panel) { systemOf<Controls>(*this).setPanel(panel.anchor, panel.folded); }

void Scene::plot(std::string_view name, std::function<double()> sample) {
    systemOf<Controls>(*this).addPlot(name, std::move(sample));
}

// Light and air.

void Scene::setBackground(Color color) { systemOf<Environment>(*this).setBackground(color); }

void Scene::setAmbient(Color color) { systemOf<Environment>(*this).setAmbient(color); }

void Scene::setFog(const std::optional<Fog>& fog) { systemOf<Environment>(*this).setFog(fog); }

void Scene::setShadows(bool enabled) { systemOf<Environment>(*this).setShadows(enabled); }

void Scene::setEnvironment(const Bitmap& panorama) { systemOf<Environment>(*this).setPanorama(panorama); }

void Scene::setEnvironment(const std::filesystem::path& panorama) {
    systemOf<Environment>(*this).setPanorama(panorama);
}

void Scene::setToneMapping(bool enabled) { systemOf<Environment>(*this).setToneMapping(enabled); }

void Scene::setExposure(double factor) { systemOf<Environment>(*this).setExposure(factor); }

// Replay.

Scene replay(const std::function<Scene()>& makeScene, const std::filesystem::path& path) {
    if (!makeScene) Check("replay").fail("makeScene is empty");
    ReplayReader reader(path);
    Scene scene = makeScene();
    reader.checkTickRate(scene.tickRate());
    for (std::int64_t tick = 0;; ++tick) {
        reader.playUpTo(tick, [&](const InputEvent& event) {
            if (std::holds_alternative<Restart>(event)) scene = makeScene();
            applyInput(stateOf(scene), event);
        });
        if (tick == reader.ticks) return scene;
        stateOf(scene).clock.dropOwedTime();
        scene.advance(std::chrono::duration<double>(1 / scene.tickRate()));
    }
}

} // namespace deuce
