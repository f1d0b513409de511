#pragma once

#include "scene/node_access.hpp"
#include "scene/view.hpp"

namespace deuce::detail {

/// The ray through one pixel, and the nearest surface that it has met so far.
class Probe {
public:
    Probe(const View& view, glm::vec2 pixel);

    /// Tests a shape as it is drawn, and keeps the hit if it is the nearest.
    void test(NodeRef shape);

    [[nodiscard]] const Ray& ray() const { return sight; }
    /// The depth of the nearest hit, or else of the far plane.
    [[nodiscard]] double depth() const { return farthest; }
    [[nodiscard]] const std::optional<Hit>& hit() const { return nearest; }

private:
    struct Placed;
    /// A point of a surface, with the normal of its front.
    struct Touch {
        double depth;
        glm::dvec3 normal;
        glm::dvec2 uv;
        bool front = true;
        double alpha = 1;
    };

    void testBall(const Placed& shape);
    void testTriangle(const Placed& shape, std::size_t triangle);
    void testPolyline(const Placed& shape);
    void offer(const Placed& shape, const Touch& touch);

    View view;
    glm::dvec2 pixel;
    Ray sight;
    double farthest;
    std::optional<Hit> nearest;
};

} // namespace deuce::detail
