#include "systems/input/mouse_state.hpp"

namespace deuce {

using namespace detail;

namespace {

template <class Event>
void addListener(Node node, const char* call, std::function<void(const Event&)> handler, DragPlane plane = {}) {
    const NodeRef listener = resolve(node, call);
    if (!handler) Check(node, call).fail("the handler is empty");
    listener.state.system<MouseState>();
    listener.component<Handlers<Event>>().push_back(
        std::make_shared<Handler<Event>>(Handler<Event>{std::move(handler), plane}));
}

} // namespace

void Node::onClick(std::function<void(const Hit&)> handler) const { addListener(*this, "onClick", std::move(handler)); }

void Node::onHover(std::function<void(const Hover&)> handler) const {
    addListener(*this, "onHover", std::move(handler));
}

void Node::onDrag(std::function<void(const Drag&)> handler) const { addListener(*this, "onDrag", std::move(handler)); }

void Node::onDrag(glm::vec3 normal, std::function<void(const Drag&)> handler) const {
    resolve(*this, "onDrag");
    const Check check(*this, "onDrag");
    check.finite("the plane's normal", normal);
    if (normal == glm::vec3(0)) check.fail("the plane's normal must not be zero");
    addListener(*this, "onDrag", std::move(handler), normal);
}

} // namespace deuce
