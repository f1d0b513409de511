#pragma once

#include <deuce/text/text.hpp>

namespace deuce {

/// Text that follows a point of the scene: `planet.add<Label>({.text = "Mars"})`. It is drawn where the node's origin
/// appears on the screen, at a fixed size and over every shape.
class Label : public Node {
public:
    /// The text and its style.
    struct Options {
        std::string text{};                     ///< As for Text.
        TextAnchor anchor = TextAnchor::Centre; ///< The side of the text that touches the node: Bottom puts it above.
        double size = 16;                       ///< The font's size, from 1 to 256 pixels.
        Color color{0, 0, 0};                   ///< The colour of the letters.
        Color background{0, 0, 0, 0};           ///< The colour of a panel behind them; none by default.
        glm::vec2 offset{};                     ///< A further shift to the right and down, in pixels.
    };

    /// The current text.
    [[nodiscard]] std::string text() const;
    /// Replaces text(). It may be called on every tick.
    void setText(std::string_view text) const;
    /// Sets the colour of the letters.
    void setColor(Color color) const;

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Label", &Node::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
