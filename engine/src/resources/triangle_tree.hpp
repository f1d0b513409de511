#pragma once

#include "base/view.hpp"
#include "resources/geometry.hpp"

namespace deuce::detail {

/// Boxes within boxes round a geometry's triangles, so that a ray meets a few of them and not all.
class TriangleTree {
public:
    explicit TriangleTree(const Geometry& geometry);

    /// Calls `visit` with each triangle that `ray` may meet before `farthest`, which `visit` may lower.
    void forEachNear(const Ray& ray, const double& farthest, const std::function<void(std::size_t)>& visit) const;

private:
    static constexpr std::size_t trianglesPerLeaf = 8;

    std::vector<std::uint32_t> order; ///< Along a Morton curve, which keeps neighbours together.
    std::vector<Bounds> boxes;        ///< Box 1 holds all; box n holds 2n and 2n + 1; the second half are leaves.
};

} // namespace deuce::detail
