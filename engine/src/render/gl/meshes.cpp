#include "render/gl/meshes.hpp"

#include "render/gl/driver.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>

namespace deuce::detail {
namespace {

constexpr std::size_t verticesInRow = 2048;

struct GpuVertex {
    Vertex vertex;
    float copy = 0;
};

struct MeshData {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<glm::vec3> beyond; ///< For lines alone.
};

/// Four corners a segment, as line.vert reads them.
MeshData stripsOf(const std::vector<Vertex>& points) {
    MeshData strips;
    for (std::size_t end = 1; end < points.size(); ++end) {
        const Vertex& from = points[end - 1];
        const Vertex& to = points[end];
        const auto first = static_cast<std::uint32_t>(strips.vertices.size());
        for (const float side : {1.0F, -1.0F}) {
            strips.vertices.push_back({from.position, to.position, {side, 0}, from.color});
            strips.beyond.push_back(points[end > 1 ? end - 2 : 0].position);
            strips.vertices.push_back({to.position, from.position, {-side, 0}, to.color});
            strips.beyond.push_back(points[std::min(end + 1, points.size() - 1)].position);
        }
        for (const std::uint32_t corner : {0, 2, 1, 1, 2, 3}) strips.indices.push_back(first + corner);
    }
    return strips;
}

void weldNormals(std::vector<Vertex>& vertices) {
    std::map<std::array<float, 3>, glm::vec3> sums;
    const auto sumAt = [&](glm::vec3 at) -> glm::vec3& {
        return sums.try_emplace({at.x, at.y, at.z}, 0).first->second;
    };
    for (const Vertex& vertex : vertices) sumAt(vertex.position) += vertex.normal;
    for (Vertex& vertex : vertices) vertex.normal = sumAt(vertex.position);
}

template <class T>
void describe(GLuint location, GLint parts, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, parts, type, type != GL_FLOAT ? GL_TRUE : GL_FALSE, sizeof(T),
                          bufferOffset(offset));
}

void upload(GpuMesh& mesh, const MeshData& data, std::size_t copies) {
    std::vector<GpuVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<glm::vec3> beyond;
    vertices.reserve(copies * data.vertices.size());
    indices.reserve(copies * data.indices.size());
    for (std::size_t copy = 0; copy < copies; ++copy) {
        for (const std::uint32_t index : data.indices) indices.push_back(index + vertices.size());
        for (const Vertex& vertex : data.vertices) vertices.push_back({vertex, static_cast<float>(copy)});
        beyond.insert(beyond.end(), data.beyond.begin(), data.beyond.end());
    }
    const auto vertexBytes = static_cast<GLsizeiptr>(vertices.size() * sizeof(GpuVertex));
    const auto beyondBytes = static_cast<GLsizeiptr>(beyond.size() * sizeof(glm::vec3));
    glBindBuffer(GL_ARRAY_BUFFER, mesh.vertices);
    glBufferData(GL_ARRAY_BUFFER, vertexBytes + beyondBytes, nullptr, GL_STATIC_DRAW);
    glBufferSubData(GL_ARRAY_BUFFER, 0, vertexBytes, vertices.data());
    glBufferSubData(GL_ARRAY_BUFFER, vertexBytes, beyondBytes, beyond.data());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * 4), indices.data(), GL_STATIC_DRAW);
    checkMemory("a mesh");

    describe<GpuVertex>(0, 3, GL_FLOAT, offsetof(Vertex, position));
    describe<GpuVertex>(1, 3, GL_FLOAT, offsetof(Vertex, normal));
    describe<GpuVertex>(2, 2, GL_FLOAT, offsetof(Vertex, uv));
    describe<GpuVertex>(3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));
    describe<GpuVertex>(4, 1, GL_FLOAT, offsetof(GpuVertex, copy));
    if (!beyond.empty()) describe<glm::vec3>(5, 3, GL_FLOAT, vertexBytes);
    mesh.indicesPerCopy = data.indices.size();
    mesh.copies = copies;
}

} // namespace

const GpuMesh& Meshes::bind(const SharedGeometry& geometry, std::size_t nodes, bool asHull) {
    GpuMesh& mesh = meshes[{geometry.get(), asHull}];
    glBindVertexArray(mesh.layout);
    const std::size_t fitting = verticesInRow / std::max<std::size_t>(geometry->vertices.size(), 1);
    const std::size_t copies = std::clamp<std::size_t>(fitting, 1, std::bit_ceil(nodes));
    if (copies > mesh.copies) {
        MeshData data = geometry->type == GeometryType::Polyline ? stripsOf(geometry->vertices)
                                                                 : MeshData{geometry->vertices, geometry->indices, {}};
        if (asHull) weldNormals(data.vertices);
        mesh.source = geometry;
        upload(mesh, data, copies);
    }
    return mesh;
}

void Meshes::dropUnused() {
    std::erase_if(meshes, [](const auto& entry) { return entry.second.source.expired(); });
}

} // namespace deuce::detail
