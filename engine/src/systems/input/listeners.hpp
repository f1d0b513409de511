#pragma once

#include "scene/node_access.hpp"

#include <functional>
#include <optional>

namespace deuce::detail {

/// The normal of the plane that a drag keeps to, in world space. Empty for the plane that faces the camera.
using DragPlane = std::optional<glm::vec3>;

template <class Event>
struct Handler {
    std::function<void(const Event&)> call;
    DragPlane plane{};
};

/// The component that holds a node's handlers for one kind of pointer event. Each handler is shared with the call
/// that runs it, since it may remove its own node.
template <class Event>
using Handlers = std::vector<std::shared_ptr<Handler<Event>>>;

/// Whether any node of the scene listens.
template <class Event>
bool hasListeners(const SceneState& state) {
    return !state.store.components<Handlers<Event>>().empty();
}

/// The handlers of `node` and then of each ancestor, each with its own node.
template <class Event>
auto handlersAbove(Node node) {
    std::vector<std::pair<Node, typename Handlers<Event>::value_type>> found;
    for (; node.alive(); node = node.parent()) {
        const NodeStore& store = NodeAccess::stateOfLive(node).store;
        const auto* handlers = store.findComponent<Handlers<Event>>(NodeAccess::index(node));
        if (handlers == nullptr) continue;
        for (const auto& handler : *handlers) found.emplace_back(node, handler);
    }
    return found;
}

/// Calls the handlers of the event's node and then of each ancestor, for as long as that node lives.
template <class Event>
void bubble(const Event& event) {
    for (const auto& [listener, handler] : handlersAbove<Event>(event.node)) {
        if (event.node.alive() && listener.alive()) handler->call(event);
    }
}

} // namespace deuce::detail
