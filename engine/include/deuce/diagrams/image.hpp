#pragma once

#include <deuce/materials/material.hpp>
#include <deuce/text/text.hpp>

namespace deuce {

/// A bitmap at a fixed place on the screen, drawn over the picture.
class Image : public Node {
public:
    /// Its bitmap and place.
    struct Options {
        Bitmap bitmap{};                         ///< An empty one draws nothing.
        TextAnchor anchor = TextAnchor::TopLeft; ///< Where in the view it is placed.
        Size size{};          ///< In pixels. A side of 0 keeps the bitmap's proportions, and two give its own size.
        Color color{1, 1, 1}; ///< Multiplies the bitmap. An alpha under 1 is see-through.
        Filter filter = Filter::Smooth; ///< How the bitmap is read between its pixels.
        glm::vec2 margin{12, 10};       ///< Distance in pixels from the edges that it is anchored to.
    };

    /// Replaces the bitmap.
    void setBitmap(const Bitmap& bitmap) const;
    /// Replaces the colour that multiplies the bitmap.
    void setColor(Color color) const;

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Image", &Node::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
