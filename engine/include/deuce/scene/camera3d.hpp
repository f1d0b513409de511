#pragma once

#include <deuce/scene/node.hpp>

#include <optional>

namespace deuce {

/// A node that looks along its own +z, with its +y up. Scale does not affect its view.
class Camera3D : public Node {
public:
    /// A camera's lens.
    struct Options {
        double fieldOfView = 45;       ///< Vertical, in degrees: above 0 and under 180.
        double orthographicHeight = 0; ///< If above 0, the view is orthographic and this many units high.
        double nearPlane = 0;          ///< Nothing nearer is drawn. 0 fits it to what is in view.
        double farPlane = 0;           ///< Nothing farther is drawn. 0 fits it to what is in view.
        /// A view whose width over its height is under this zooms out, to show the width that a view of this shape
        /// would. 1 makes what frame() fitted also fit a portrait window. From 0 to 100.
        double minAspectRatio = 0;
    };

    /// The half-line of points that appear at one pixel, in world space.
    struct Ray {
        glm::vec3 origin{};           ///< The camera's position, or with an orthographic lens a point in its plane.
        glm::vec3 direction{0, 0, 1}; ///< Of length 1.

        /// Where it meets the plane through `point`. Empty if it is parallel to the plane, or points away from it.
        /// Throws InvalidArgument for a zero `normal`.
        [[nodiscard]] std::optional<glm::vec3> onPlane(glm::vec3 point, glm::vec3 normal) const;
    };

    /// The lens as it is now.
    [[nodiscard]] Options lens() const;
    /// Replaces the whole lens: `setLens({.orthographicHeight = 400})`.
    void setLens(const Options& lens) const;

    /// Where a point appears in a view of `size`, in pixels from the top left. Empty behind the camera.
    [[nodiscard]] std::optional<glm::vec2> project(glm::vec3 worldPoint, Size size) const;
    /// The ray through `pixel`, from the top left of a view of `size`. It is the inverse of project().
    [[nodiscard]] Ray ray(glm::vec2 pixel, Size size) const;
    /// Moves the camera, without rotating it, until `node` and its descendants fit a view of `size` or any wider view.
    /// It also sets the height of an orthographic lens, and moves the far plane back if that would cut the node.
    /// If the camera has an Orbit, the node's centre becomes its target.
    void frame(Node node, Size size = {1, 1}) const;

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Camera3D", &Node::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
