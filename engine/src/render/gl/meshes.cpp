#include "render/gl/meshes.hpp"

#include "render/frame/records.hpp"
#include "render/gl/capabilities.hpp"
#include "render/gl/mesh_data.hpp"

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

/// An attribute that few meshes have. Each is an array of floats that follows the interleaved vertices.
struct ExtraAttribute {
    GLuint location;
    GLint parts;
    std::vector<float> values;
};

/// `values` in the order of `source`, if that is not empty, and `copies` times over.
template <glm::length_t Parts, class Number>
ExtraAttribute extraAttribute(GLuint location, const std::vector<glm::vec<Parts, Number>>& values,
                              const std::vector<std::uint32_t>& source, std::size_t copies) {
    ExtraAttribute attribute{location, Parts, {}};
    const std::size_t count = source.empty() || values.empty() ? values.size() : source.size();
    attribute.values.reserve(copies * count * Parts);
    for (std::size_t vertex = 0; vertex < copies * count; ++vertex) {
        const auto& value = values[source.empty() ? vertex % count : source[vertex % count]];
        for (glm::length_t part = 0; part < Parts; ++part) attribute.values.push_back(value[part]);
    }
    return attribute;
}

void describe(GLuint location, GLint parts, GLenum type, GLsizei stride, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, parts, type, type != GL_FLOAT ? GL_TRUE : GL_FALSE, stride, bufferOffset(offset));
}

/// Writes `values` to the bound GL_ARRAY_BUFFER, and returns the offset after them.
template <class T>
std::size_t writeArray(std::size_t offset, const std::vector<T>& values) {
    const std::size_t bytes = values.size() * sizeof(T);
    // WebGL takes a length of 0 to mean all that there is.
    if (bytes > 0)
        glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes), values.data());
    return offset + bytes;
}

/// Each vertex's index, and the count of morph targets. Their product would not fit a float.
std::vector<glm::vec2> morphPlaces(const Geometry& geometry) {
    std::vector<glm::vec2> places(geometry.morphTargets.empty() ? 0 : geometry.vertices.size());
    for (std::size_t vertex = 0; vertex < places.size(); ++vertex)
        places[vertex] = {vertex, geometry.morphTargets.size()};
    return places;
}

/// For each vertex and then each target, the offsets of its position and of its normal.
std::vector<glm::vec4> morphTexels(const Geometry& geometry) {
    const std::size_t targets = geometry.morphTargets.size();
    std::vector<glm::vec4> texels((2 * targets * geometry.vertices.size() + tableWidth - 1) / tableWidth * tableWidth);
    for (std::size_t target = 0; target < targets; ++target) {
        const MorphTarget& offsets = geometry.morphTargets[target];
        for (std::size_t vertex = 0; vertex < offsets.positions.size(); ++vertex)
            texels[2 * (vertex * targets + target)] = {offsets.positions[vertex], 0};
        for (std::size_t vertex = 0; vertex < offsets.normals.size(); ++vertex)
            texels[2 * (vertex * targets + target) + 1] = {offsets.normals[vertex], 0};
    }
    return texels;
}

void upload(GpuMesh& mesh, const Geometry& geometry, const MeshData& data, std::size_t copies) {
    std::vector<GpuVertex> vertices;
    std::vector<std::uint32_t> indices;
    vertices.reserve(copies * data.vertices.size());
    indices.reserve(copies * data.indices.size());
    for (std::size_t copy = 0; copy < copies; ++copy) {
        for (const std::uint32_t index : data.indices) indices.push_back(index + vertices.size());
        for (const Vertex& vertex : data.vertices) vertices.push_back({vertex, static_cast<float>(copy)});
    }
    std::vector<ExtraAttribute> extras;
    extras.push_back(extraAttribute(5, data.neighbours, {}, copies));
    if (geometry.type != GeometryType::Polyline) {
        extras.push_back(extraAttribute(6, geometry.secondUvs, data.source, copies));
        extras.push_back(extraAttribute(7, geometry.tangents, data.source, copies));
        extras.push_back(extraAttribute(8, geometry.joints, data.source, copies));
        extras.push_back(extraAttribute(9, geometry.weights, data.source, copies));
        extras.push_back(extraAttribute(10, morphPlaces(geometry), data.source, copies));
    }
    std::size_t bytes = vertices.size() * sizeof(GpuVertex);
    for (const ExtraAttribute& extra : extras) bytes += extra.values.size() * sizeof(float);
    glBindBuffer(GL_ARRAY_BUFFER, mesh.vertices);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * 4), indices.data(), GL_STATIC_DRAW);
    // Asking makes a browser wait for the GPU, and a line may be built anew on every frame.
    constexpr std::size_t bytesWorthChecking = 1 << 20;
    if (bytes >= bytesWorthChecking) checkMemory("a mesh");

    constexpr GLsizei stride = sizeof(GpuVertex);
    describe(0, 3, GL_FLOAT, stride, offsetof(Vertex, position));
    describe(1, 3, GL_FLOAT, stride, offsetof(Vertex, normal));
    describe(2, 2, GL_FLOAT, stride, offsetof(Vertex, uv));
    describe(3, 4, GL_UNSIGNED_BYTE, stride, offsetof(Vertex, color));
    describe(4, 1, GL_FLOAT, stride, offsetof(GpuVertex, copy));
    std::size_t offset = writeArray(0, vertices);
    for (const ExtraAttribute& extra : extras) {
        if (!extra.values.empty()) describe(extra.location, extra.parts, GL_FLOAT, 0, offset);
        offset = writeArray(offset, extra.values);
    }
    mesh.indicesPerCopy = data.indices.size();
    mesh.copies = copies;
}

} // namespace

const GpuMesh& Meshes::bind(const SharedGeometry& geometry, std::size_t nodes, MeshForm form, float blend) {
    GpuMesh& mesh = meshes[{geometry.get(), form.hull, form.edges}];
    glBindVertexArray(mesh.layout);
    const std::size_t fitting = verticesPerInstance / std::max<std::size_t>(geometry->vertices.size(), 1);
    const std::size_t copies =
        std::clamp<std::size_t>(fitting, 1, glm::ceilPowerOfTwo(static_cast<std::uint32_t>(nodes)));
    if (copies > mesh.copies || (blend != mesh.blend && !geometry->previousPositions.empty())) {
        mesh.source = geometry;
        if (mesh.copies == 0 && !geometry->morphTargets.empty()) {
            mesh.morphTargets.emplace().write(Unit::MorphTargets, morphTexels(*geometry), "a mesh's morph targets");
        }
        mesh.blend = blend;
        upload(mesh, *geometry, meshDataOf(*geometry, form, blend), copies);
    }
    if (mesh.morphTargets) mesh.morphTargets->bind(Unit::MorphTargets);
    return mesh;
}

void Meshes::dropUnused() {
    std::erase_if(meshes, [](const auto& entry) { return entry.second.source.expired(); });
}

} // namespace deuce::detail
