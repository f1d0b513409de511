#include "render/gl/meshes.hpp"

#include "render/gl/mesh_data.hpp"
#include "render/gl/capabilities.hpp"

#include <algorithm>
#include <cstddef>

#include <glm/gtc/round.hpp>

namespace deuce::detail {
namespace {

constexpr std::size_t verticesPerInstance = 2048;

struct GpuVertex {
    Vertex vertex;
    float copy = 0;
};

template <class T>
void describe(GLuint location, GLint parts, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, parts, type, type != GL_FLOAT ? GL_TRUE : GL_FALSE, sizeof(T),
                          bufferOffset(offset));
}

void upload(GpuMesh& mesh, const MeshData& data, std::size_t copies) {
    std::vector<GpuVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<glm::vec3> neighbours;
    vertices.reserve(copies * data.vertices.size());
    indices.reserve(copies * data.indices.size());
    for (std::size_t copy = 0; copy < copies; ++copy) {
        for (const std::uint32_t index : data.indices) indices.push_back(index + vertices.size());
        for (const Vertex& vertex : data.vertices) vertices.push_back({vertex, static_cast<float>(copy)});
        neighbours.insert(neighbours.end(), data.neighbours.begin(), data.neighbours.end());
    }
    const auto vertexBytes = static_cast<GLsizeiptr>(vertices.size() * sizeof(GpuVertex));
    const auto neighbourBytes = static_cast<GLsizeiptr>(neighbours.size() * sizeof(glm::vec3));
    glBindBuffer(GL_ARRAY_BUFFER, mesh.vertices);
    glBufferData(GL_ARRAY_BUFFER, vertexBytes + neighbourBytes, nullptr, GL_STATIC_DRAW);
    // WebGL takes a length of 0 to mean all that there is.
    if (vertexBytes > 0) glBufferSubData(GL_ARRAY_BUFFER, 0, vertexBytes, vertices.data());
    if (neighbourBytes > 0) glBufferSubData(GL_ARRAY_BUFFER, vertexBytes, neighbourBytes, neighbours.data());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * 4), indices.data(), GL_STATIC_DRAW);
    checkMemory("a mesh");

    describe<GpuVertex>(0, 3, GL_FLOAT, offsetof(Vertex, position));
    describe<GpuVertex>(1, 3, GL_FLOAT, offsetof(Vertex, normal));
    describe<GpuVertex>(2, 2, GL_FLOAT, offsetof(Vertex, uv));
    describe<GpuVertex>(3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));
    describe<GpuVertex>(4, 1, GL_FLOAT, offsetof(GpuVertex, copy));
    if (!neighbours.empty()) describe<glm::vec3>(5, 3, GL_FLOAT, vertexBytes);
    mesh.indicesPerCopy = data.indices.size();
    mesh.copies = copies;
}

} // namespace

const GpuMesh& Meshes::bind(const SharedGeometry& geometry, std::size_t nodes, MeshForm form) {
    GpuMesh& mesh = meshes[{geometry.get(), form.hull, form.edges}];
    glBindVertexArray(mesh.layout);
    const std::size_t fitting = verticesPerInstance / std::max<std::size_t>(geometry->vertices.size(), 1);
    const std::size_t copies = std::clamp<std::size_t>(fitting, 1, glm::ceilPowerOfTwo(static_cast<std::uint32_t>(nodes)));
    if (copies > mesh.copies) {
        mesh.source = geometry;
        upload(mesh, meshDataOf(*geometry, form), copies);
    }
    return mesh;
}

void Meshes::dropUnused() {
    std::erase_if(meshes, [](const auto& entry) { return entry.second.source.expired(); });
}

} // namespace deuce::detail
