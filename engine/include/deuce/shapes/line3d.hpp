#pragma once

#include <deuce/shapes/shape.hpp>

namespace deuce {

/// Points joined in order by a line of constant width on the screen. It is never lit.
class Line3D : public Shape {
public:
    /// Its points, width and colour.
    struct Options {
        std::vector<glm::vec3> points{};       ///< In the node's own space. Fewer than two draw nothing.
        double width = 2;                      ///< In pixels: above 0, and at most 100.
        Material material{.color = {0, 0, 0}}; ///< Only its colour is used.
    };

    /// The points as they are now.
    [[nodiscard]] std::vector<glm::vec3> points() const;
    /// Replaces the points. It may be called on every tick.
    void setPoints(const std::vector<glm::vec3>& points) const;

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Line3D", &Shape::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
