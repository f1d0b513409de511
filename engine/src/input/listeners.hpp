#pragma once

#include "scene/node_access.hpp"

#include <list>
#include <unordered_map>

namespace deuce::detail {

/// The handlers that nodes have for one kind of pointer event.
template <class Event>
class Listeners {
public:
    using Handler = std::function<void(const Event&)>;

    void add(Node node, Handler handler) {
        Entry& entry = byGeneration[NodeAccess::generation(node)];
        entry.node = node;
        entry.handlers.push_back(std::move(handler));
    }
    [[nodiscard]] bool empty() const { return byGeneration.empty(); }
    /// Whether `node` or an ancestor listens.
    [[nodiscard]] bool reach(Node node) { return !handlersAbove(node).empty(); }

    /// Calls the handlers of the event's node and then of each ancestor, for as long as that node lives.
    void bubble(const Event& event) {
        for (const auto& [listener, handler] : handlersAbove(event.node)) {
            if (event.node.alive() && listener.alive()) (*handler)(event);
        }
    }
    /// Frees the handlers of removed nodes. No handler may be running.
    void sweep() {
        std::erase_if(byGeneration, [](const auto& known) { return !known.second.node.alive(); });
    }

private:
    struct Entry {
        Node node;
        std::list<Handler> handlers; // Stays put while a handler adds another.
    };

    std::vector<std::pair<Node, Handler*>> handlersAbove(Node node) {
        std::vector<std::pair<Node, Handler*>> found;
        for (; !empty() && node.alive(); node = node.parent()) {
            const auto known = byGeneration.find(NodeAccess::generation(node));
            if (known == byGeneration.end()) continue;
            for (Handler& handler : known->second.handlers) found.emplace_back(node, &handler);
        }
        return found;
    }

    std::unordered_map<std::uint32_t, Entry> byGeneration;
};

} // namespace deuce::detail
