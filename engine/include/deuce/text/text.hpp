#pragma once

#include <deuce/scene/node.hpp>

namespace deuce {

/// A corner of a rectangle, the middle of an edge, or its centre.
enum class TextAnchor : std::uint8_t { TopLeft, Top, TopRight, Left, Centre, Right, BottomLeft, Bottom, BottomRight };

/// Words at a fixed place on the screen, over the picture. Its node's transform is not used, but it can be hidden.
///
/// Text is UTF-8, up to 100,000 bytes, and `\n` starts a line. Bad bytes show as �, and unknown characters as a box.
class Text : public Node {
public:
    /// What it says, and how.
    struct Options {
        std::string text{};                      ///< What it says.
        TextAnchor anchor = TextAnchor::TopLeft; ///< The part of the view that it keeps to. Lines align the same way.
        double size = 18;                        ///< The font's size, from 1 to 256 pixels.
        Color color{0, 0, 0};                    ///< Of the letters.
        Color background{0, 0, 0, 0};            ///< Of a panel behind them; clear by default.
        glm::vec2 margin{12, 10};                ///< Pixels between it and the edges that it keeps to.
    };

    /// What it says now.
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
