#include "input/mouse_state.hpp"

namespace deuce {

using namespace detail;

namespace {

/// Queues a move of the pointer, and then `action` on `button` if there is one.
void postMouse(const Scene& scene, glm::vec2 pixel, Size size, MouseButton button,
               void (MouseState::*action)(MouseButton)) {
    const Check check("post");
    check.finite("the pixel", pixel);
    check.size("the size of the mouse's view", size);
    check.range("the button", static_cast<int>(button), 0, static_cast<int>(MouseButton::Middle));
    SceneState& state = stateOf(scene);
    state.events.emplace_back([=, &mouse = state.service<MouseState>()] {
        mouse.move(pixel, size);
        if (action != nullptr) (mouse.*action)(button);
    });
}

template <class Event>
void addListener(Node node, const char* call, Listeners<Event> MouseState::*listeners,
                 std::function<void(const Event&)> handler) {
    SceneState& state = resolve(node, call).state;
    if (!handler) Check(node, call).fail("the handler is empty");
    (state.service<MouseState>().*listeners).add(node, std::move(handler));
}

} // namespace

void Scene::post(MouseMove event) { postMouse(*this, event.pixel, event.size, MouseButton::Left, nullptr); }

void Scene::post(MouseDown event) { postMouse(*this, event.pixel, event.size, event.button, &MouseState::press); }

void Scene::post(MouseUp event) { postMouse(*this, event.pixel, event.size, event.button, &MouseState::release); }

void Scene::post(MouseWheel event) {
    Check("post").finite("the wheel's steps", event.steps);
    SceneState& own = stateOf(*this);
    own.events.emplace_back([event, &mouse = own.service<MouseState>()] { mouse.turnWheel(event.steps); });
}

void Node::onClick(std::function<void(const Hit&)> handler) const {
    addListener(*this, "onClick", &MouseState::clicks, std::move(handler));
}

void Node::onHover(std::function<void(const Hover&)> handler) const {
    addListener(*this, "onHover", &MouseState::hovers, std::move(handler));
}

void Node::onDrag(std::function<void(const Drag&)> handler) const {
    addListener(*this, "onDrag", &MouseState::drags, std::move(handler));
}

} // namespace deuce
