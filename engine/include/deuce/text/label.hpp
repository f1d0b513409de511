#pragma once

#include <deuce/text/text.hpp>

namespace deuce {

/// Words that follow a point of the scene: `planet.add<Label>({.text = "Mars"})`. They are drawn as Text is, at one
/// size and over every shape, wherever the node's origin appears.
class Label : public Node {
public:
    /// What it says, and how.
    struct Options {
        std::string text{};                     ///< As for Text.
        TextAnchor anchor = TextAnchor::Centre; ///< The part of the words that is at the node: Bottom sets them above.
        double size = 16;                       ///< The font's size, from 1 to 256 pixels.
        Color color{0, 0, 0};                   ///< Of the letters.
        Color background{0, 0, 0, 0};           ///< Of a panel behind them; clear by default.
        glm::vec2 offset{};                     ///< Pixels right and down from there.
    };

    /// What it says now.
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
