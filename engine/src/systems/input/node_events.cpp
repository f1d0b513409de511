#include "systems/input/mouse_state.hpp"

namespace deuce {

using namespace detail;

namespace {

template <class Event>
void addListener(Node node, const char* call, std::function<void(const Event&)> handler) {
    const NodeRef listener = resolve(node, call);
    if (!handler) Check(node, call).fail("the handler is empty");
    listener.state.system<MouseState>();
    addHandler(listener, std::move(handler));
}

} // namespace

void Node::onClick(std::function<void(const Hit&)> handler) const { addListener(*this, "onClick", std::move(handler)); }

void Node::onHover(std::function<void(const Hover&)> handler) const {
    addListener(*this, "onHover", std::move(handler));
}

void Node::onDrag(std::function<void(const Drag&)> handler) const { addListener(*this, "onDrag", std::move(handler)); }

} // namespace deuce
