#pragma once

#include "scene/node_access.hpp"
#include "systems/text/canvas.hpp"

#include <deuce/text/text.hpp>

namespace deuce::detail {

/// What a node draws over the picture, such as text or a plot. A node holds one as a `std::shared_ptr<Overlay>`
/// component.
class Overlay {
public:
    Overlay(const Check& check, TextAnchor place)
        : anchor(glm::vec2(glm::ivec2(static_cast<int>(place) % 3, static_cast<int>(place) / 3)) / 2.0F) {
        check.range("anchor", static_cast<int>(place), 0, static_cast<int>(TextAnchor::BottomRight));
    }
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;
    virtual ~Overlay() = default;

    /// `point` is the pixel that its anchor belongs at.
    virtual void draw(Canvas& canvas, glm::vec2 point) const = 0;

    glm::vec2 anchor;         ///< From {0, 0} at the top left to {1, 1} at the bottom right.
    bool followsNode = false; ///< Whether it is at the node's origin, and not at that place in the view.
};

/// Adds the node that `check` speaks of, with a `T` made from `check` and `options`.
template <class T, class Options>
Node addOverlay(const Check& check, const Options& options) {
    auto overlay = std::make_shared<T>(check, options);
    const NodeRef node = addNode(check);
    node.component<std::shared_ptr<Overlay>>() = std::move(overlay);
    return node.handle();
}

/// Of a node that addOverlay made with a `T`. Throws StaleHandle, which names `call`, unless the node is alive.
template <class T>
T& overlayOf(Node node, const char* call) {
    return static_cast<T&>(*resolve(node, call).component<std::shared_ptr<Overlay>>());
}

} // namespace deuce::detail
