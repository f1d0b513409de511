#pragma once

#include <deuce/behaviours/attached.hpp>
#include <deuce/shapes/line3d.hpp>

#include <memory>

namespace deuce {

namespace detail {
struct TrailPath;
}

/// Draws the path that a node took, in world space. It starts afresh when the node or an ancestor jumps, hides with
/// the node, and goes when it is detached. It is never picked.
struct Trail {
    double seconds = 2;                        ///< How far back it reaches: above 0.
    Color color{0.5F, 0.5F, 0.5F};             ///< Its colour at the node.
    double width = 2;                          ///< In pixels: above 0, and at most 100.
    bool fades = true;                         ///< Whether it grows clear towards its old end.
    std::shared_ptr<detail::TrailPath> path{}; ///< What it remembers. Leave this as it is.

    /// The points that are drawn, oldest first. A long trail keeps about a thousand, evenly spaced in time.
    [[nodiscard]] std::vector<glm::vec3> points() const;
    /// Refuses a field out of range.
    void onAttach(Node node);
    /// Adds the place where the tick left the node.
    void lateUpdate(Node node, const Tick& tick) const;
};

/// \cond
template <>
Attached<Trail> detail::Attacher<Trail>::attach(Node node, Trail behaviour);
/// \endcond

} // namespace deuce
