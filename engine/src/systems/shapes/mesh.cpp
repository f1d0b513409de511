#include "base/srgb.hpp"
#include "resources/mesh_vertices.hpp"
#include "systems/shapes/shape_parts.hpp"

#include <deuce/shapes/mesh.hpp>

#include <numeric>

namespace deuce {

using namespace detail;

namespace {

void checkMeshCounts(const Check& check, const Mesh::Options& options) {
    const std::size_t count = options.positions.size();
    for (const auto& [field, size] : {std::pair{"normals", options.normals.size()},
                                      {"uvs", options.uvs.size()},
                                      {"colors", options.colors.size()}}) {
        if (size != 0 && size != count) {
            check.fail(message(field, " must be empty or one for each of the ", count, " positions, got ", size));
        }
    }
    const bool indexed = !options.indices.empty();
    const std::size_t corners = indexed ? options.indices.size() : count;
    if (corners == 0 || corners % 3 != 0) {
        check.fail(message(indexed ? "indices" : "positions", " must be three for each triangle, got ", corners));
    }
    for (const std::uint32_t index : options.indices) {
        if (index >= count) check.fail(message("indices must be under the ", count, " positions, got ", index));
    }
}

Vertex meshVertex(const Check& check, const Mesh::Options& options, std::size_t at) {
    Vertex vertex{options.positions[at]};
    check.finite("each of positions", vertex.position);
    if (!options.normals.empty()) {
        check.finite("each of normals", options.normals[at]);
        if (options.normals[at] == glm::vec3(0)) check.fail(message("normals[", at, "] is zero, and has no direction"));
        vertex.normal = glm::normalize(glm::dvec3(options.normals[at]));
    }
    if (!options.uvs.empty()) {
        check.finite("each of uvs", options.uvs[at]);
        vertex.uv = options.uvs[at];
    }
    if (!options.colors.empty()) {
        check.color("each of colors", options.colors[at]);
        vertex.color = toBytes(options.colors[at]);
    }
    return vertex;
}

} // namespace

Node Mesh::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, nodeType, name);
    checkMeshCounts(check, options);
    std::vector<std::uint32_t> inOrder(options.positions.size());
    std::iota(inOrder.begin(), inOrder.end(), 0);

    Geometry geometry{.indices = options.indices.empty() ? inOrder : options.indices};
    geometry.vertices.reserve(inOrder.size());
    for (const std::uint32_t at : inOrder) geometry.vertices.push_back(meshVertex(check, options, at));
    if (options.normals.empty()) {
        constexpr double creaseDegrees = 50;
        computeNormals(geometry, inOrder, creaseDegrees);
    } else {
        joinVertices(geometry);
    }
    return addShape(check, internGeometry(std::move(geometry)), glm::vec3(1), options.material);
}

} // namespace deuce
