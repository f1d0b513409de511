#pragma once

#include "base/view.hpp"
#include "scene/node_access.hpp"

#include <deuce/input/pointer.hpp>

namespace deuce::detail {

/// The ray through one pixel, and the nearest surface that it has met so far.
class RayPicker {
public:
    RayPicker(const View& view, glm::vec2 pixel);

    /// Tests a shape as it is drawn, and keeps the hit if it is the nearest.
    void test(NodeRef shape);

    [[nodiscard]] const Ray& ray() const { return worldRay; }
    /// The depth of the nearest hit, or else of the far plane.
    [[nodiscard]] double depth() const { return maxDepth; }
    [[nodiscard]] const std::optional<Hit>& hit() const { return nearest; }

private:
    struct Instance;
    /// A point of a surface, with the normal of its front.
    struct Intersection {
        double depth;
        glm::dvec3 normal;
        glm::dvec2 uv;
        bool front = true;
        double alpha = 1;
    };

    void testSphere(const Instance& shape);
    void testTriangle(const Instance& shape, std::size_t triangle);
    void testPolyline(const Instance& shape);
    void keepIfNearest(const Instance& shape, const Intersection& intersection);

    View view;
    glm::dvec2 pixel;
    Ray worldRay;
    double maxDepth;
    std::optional<Hit> nearest;
};

} // namespace deuce::detail
