#pragma once

#include <deuce/scene/camera3d.hpp>
#include <deuce/text/text.hpp>

namespace deuce {

/// The scene through a second camera, at a fixed place on the screen. It shows shapes, but no text or other overlay.
/// The mouse still points through the scene's active camera.
class Viewport : public Node {
public:
    /// Its camera and place.
    struct Options {
        Camera3D camera{}; ///< A camera of the same scene. Once that is removed, nothing is drawn.
        TextAnchor anchor = TextAnchor::TopRight; ///< Where in the view it is placed.
        Size size{240, 135};                      ///< In pixels.
        Color border{0, 0, 0, 0};                 ///< The colour of a frame round it, two pixels wide; none by default.
        glm::vec2 margin{12, 10};                 ///< Distance in pixels from the edges that it is anchored to.
    };

    /// Shows another camera of the same scene.
    void setCamera(Camera3D camera) const;

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Viewport", &Node::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
