#pragma once

#include <deuce/scene/node.hpp>

namespace deuce {

/// A corner of a rectangle, the middle of an edge, or its centre.
enum class TextAnchor : std::uint8_t { TopLeft, Top, TopRight, Left, Centre, Right, BottomLeft, Bottom, BottomRight };

/// Text at a fixed place on the screen, drawn over the picture. The node's transform is ignored, but setVisible works.
///
/// Text is UTF-8, up to 100,000 bytes, and `\n` starts a line.
/// Invalid bytes show as �, and characters that the font lacks as a box.
class Text : public Node {
public:
    /// The text and its style.
    struct Options {
        std::string text{};                      ///< In UTF-8.
        TextAnchor anchor = TextAnchor::TopLeft; ///< Where in the view it is placed. Lines are aligned to match.
        double size = 18;                        ///< The font's size, from 1 to 256 pixels.
        Color color{0, 0, 0};                    ///< The colour of the letters.
        Color background{0, 0, 0, 0};            ///< The colour of a panel behind them; none by default.
        glm::vec2 margin{12, 10};                ///< Distance in pixels from the edges that it is anchored to.
    };

    /// The current text.
    [[nodiscard]] std::string text() const;
    /// Replaces text(). It may be called on every tick.
    void setText(std::string_view text) const;
    /// Sets the colour of the letters.
    void setColor(Color color) const;

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Text", &Node::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
