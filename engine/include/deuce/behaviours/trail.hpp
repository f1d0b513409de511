#pragma once

#include <deuce/behaviours/attached.hpp>
#include <deuce/shapes/line3d.hpp>

#include <memory>

namespace deuce {

namespace detail {
struct TrailPath;
}

/// Draws the path that a node took, in world space. The path restarts when the node or an ancestor jumps.
/// It is hidden with the node, disappears when it is detached, and is never picked.
struct Trail {
    double seconds = 2;                        ///< How many seconds of the path are drawn: above 0.
    Color color{0.5F, 0.5F, 0.5F};             ///< Its colour at the node.
    double width = 2;                          ///< In pixels: above 0, and at most 100.
    bool fades = true;                         ///< Whether it fades out towards its oldest point.
    std::shared_ptr<detail::TrailPath> path{}; ///< Internal state. Do not set it.

    /// The points that are drawn, oldest first. A long trail keeps about a thousand, evenly spaced in time.
    [[nodiscard]] std::vector<glm::vec3> points() const;
    /// Refuses a field out of range.
    void onAttach(Node node);
    /// Adds the node's position at the end of the tick.
    void lateUpdate(Node node, const Tick& tick) const;
};

/// \cond
template <>
Attached<Trail> detail::Attacher<Trail>::attach(Node node, Trail behaviour);
/// \endcond

} // namespace deuce
