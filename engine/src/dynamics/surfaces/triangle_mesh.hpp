#pragma once

#include "dynamics/maths.hpp"

#include <array>
#include <span>
#include <utility>
#include <vector>

namespace deuce::detail::physics {

/// Triangles with what is known of their neighbours, and a bounding volume hierarchy over them.
class TriangleMesh {
public:
    /// Edge i runs from corner i to the next.
    struct Triangle {
        std::array<Id, 3> corners{};
        Id region = 0;
        std::uint8_t smoothEdges = 0;   ///< A bit for each.
        std::uint8_t smoothCorners = 0; ///< A bit for each corner whose edges are all smooth.
        bool curved = false;            ///< Its region has bends.
    };

    /// The cosine of 61°: a smooth-shaded hexagon acts smooth, and a smooth-shaded cube keeps its edges.
    static constexpr double smoothCosine = 0.485;

    TriangleMesh(std::vector<Vec> positions, std::vector<glm::vec3> normals, const std::vector<std::uint32_t>& indices);

    std::vector<Vec> positions;
    std::vector<glm::vec3> normals;
    std::vector<Triangle> triangles;
    Aabb bounds;

    [[nodiscard]] std::array<Vec, 3> cornersOf(Id triangle) const {
        const std::array<Id, 3>& corners = triangles[triangle].corners;
        return {positions[corners[0]], positions[corners[1]], positions[corners[2]]};
    }
    /// See Surface::findParts.
    bool findTriangles(const Aabb& box, double reach, std::size_t limit, std::vector<Id>& found) const;

private:
    /// Stored parents first, so a search needs no stack. Floats, rounded outward, put two in a cache line.
    struct TreeNode {
        glm::vec3 min{0};
        Id triangle = noId;
        glm::vec3 max{0};
        Id after = 0; ///< The first node that is not below this one.
    };
    struct Centroid {
        glm::vec3 point;
        Id triangle;
    };

    [[nodiscard]] std::vector<Id> weldVertices() const;
    void findSmoothEdges();
    void findRegions(const std::vector<std::pair<Id, Id>>& neighbours);
    void buildTree();
    void split(std::span<Centroid> centroids, std::vector<Triangle>& ordered);

    std::vector<TreeNode> nodes;
};

} // namespace deuce::detail::physics
