#pragma once

#include <deuce/scene/node.hpp>

namespace deuce {

/// A solid arrow from the node's origin, which shows a vector.
struct Arrow : Group {
    /// Its vector and style.
    struct Options {
        glm::vec3 vector{1, 0, 0};       ///< From its tail to its tip, in the node's own space. Zero draws nothing.
        Color color{0.85F, 0.2F, 0.15F}; ///< Of the arrow and its label.
        double width = 0;    ///< The shaft's diameter in scene units. At 0, it is a twentieth of the length.
        std::string label{}; ///< Text beside the tip; none by default.
    };

    /// From the tail to the tip.
    [[nodiscard]] glm::vec3 vector() const;
    /// Sets vector(). It may be called on every tick.
    void setVector(glm::vec3 vector) const;
    /// Keeps the tail at `node`, and shows the world-space vector that `sample` returns: now, and after each tick's
    /// physics. The arrow does not turn with the node, and is removed with it. A second call replaces the first.
    void track(Node node, std::function<glm::dvec3()> sample) const;

    /// Called by Node::add.
    static void build(Group self, const Options& options);
};

} // namespace deuce
