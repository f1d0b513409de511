#pragma once

#include <deuce/shapes/shape.hpp>

namespace deuce {

/// A ball. A bitmap wraps it with u = θ/360, θ running from +x towards +z, and v = 0 at the top.
class Sphere : public Shape {
public:
    /// With both segment counts at 0, it is drawn as a perfect sphere at any distance. If only one count is set,
    /// the other follows, so that `segmentsW` is twice `segmentsH`.
    struct Options {
        double radius = 1;   ///< In scene units.
        int segmentsW = 0;   ///< Facets round the equator: 0, or from 3 to 1024.
        int segmentsH = 0;   ///< Facets from pole to pole: 0, or from 2 to 1024.
        Material material{}; ///< Its surface.
    };

    /// In scene units, before scaling.
    [[nodiscard]] float radius() const;
    /// Sets radius().
    void setRadius(double radius) const;

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Sphere", &Shape::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
