#include "models/gltf/primitives.hpp"

#include "base/argument_check.hpp"
#include "base/srgb.hpp"
#include "models/gltf/deformers.hpp"
#include "models/text/excerpt.hpp"
#include "resources/mesh_vertices.hpp"

#include <glm/common.hpp>
#include <tsl/robin_map.h>

#include <algorithm>

namespace deuce::detail {
namespace {

bool isLineMode(int mode) { return mode >= TINYGLTF_MODE_LINE && mode <= TINYGLTF_MODE_LINE_STRIP; }

/// How many indices `count` of the primitive's own become, as separate triangles or line segments.
std::uint64_t listLength(int mode, std::uint64_t count) {
    switch (mode) {
    case TINYGLTF_MODE_LINE: return count / 2 * 2;
    case TINYGLTF_MODE_LINE_LOOP: return count < 2 ? 0 : 2 * count;
    case TINYGLTF_MODE_LINE_STRIP: return count < 2 ? 0 : 2 * (count - 1);
    case TINYGLTF_MODE_TRIANGLES: return count / 3 * 3;
    case TINYGLTF_MODE_TRIANGLE_STRIP:
    case TINYGLTF_MODE_TRIANGLE_FAN: return count < 3 ? 0 : 3 * (count - 2);
    default: refuse("a primitive has the unknown mode ", mode);
    }
}

/// Which of the primitive's own `count` indices stands at `place` in that list.
std::size_t listSource(int mode, std::size_t count, std::size_t place) {
    const std::size_t triangle = place / 3;
    const std::size_t corner = place % 3;
    switch (mode) {
    case TINYGLTF_MODE_LINE_LOOP:
    case TINYGLTF_MODE_LINE_STRIP: return (place + 1) / 2 % count;
    case TINYGLTF_MODE_TRIANGLE_STRIP: return triangle + (triangle % 2 == 1 && corner > 0 ? 3 - corner : corner);
    case TINYGLTF_MODE_TRIANGLE_FAN: return corner == 0 ? 0 : triangle + corner;
    default: return place;
    }
}

/// Renumbers the indices to leave out unused vertices, as primitives often share one large accessor.
/// With `separate`, no two corners share a vertex.
GltfVertexOrder orderVertices(std::vector<std::uint32_t>& indices, std::size_t sourceCount, bool separate) {
    GltfVertexOrder order{{}, sourceCount};
    const auto renumber = [&](auto numbers) { // Each is one more than the new index.
        for (std::uint32_t& index : indices) {
            std::uint32_t& number = numbers[index];
            if (number == 0 || separate) {
                order.sources.push_back(index);
                number = static_cast<std::uint32_t>(order.sources.size());
            }
            index = number - 1;
        }
    };
    if (sourceCount <= 8 * indices.size()) {
        renumber(std::vector<std::uint32_t>(sourceCount));
    } else {
        renumber(tsl::robin_map<std::uint32_t, std::uint32_t>());
    }
    return order;
}

glm::vec2 finiteOrZero(glm::vec2 uv) { return ArgumentCheck::isFinite(uv) ? uv : glm::vec2(0); }

glm::vec3 directionOrZero(glm::dvec3 direction) {
    const double length = glm::length(direction);
    return std::isnormal(length) ? direction / length : glm::dvec3(0);
}

glm::u8vec4 vertexColorOf(glm::vec4 linear, bool usesAlpha) {
    const auto channel = [](float value) { return toByte(value > 0 ? std::min(value, 1.0F) : 0); };
    return {channel(toSrgb(linear.r)), channel(toSrgb(linear.g)), channel(toSrgb(linear.b)),
            usesAlpha ? channel(linear.a) : 255};
}

void readVertices(const GltfAttributes& attributes, const GltfMaterial& material, const GltfVertexOrder& order,
                  Geometry& geometry) {
    const std::size_t count = order.sourceCount;
    const GltfAccessor positions = *attributes.find("POSITION", 3, 3, count);
    const auto normals = attributes.find("NORMAL", 3, 3, count);
    const auto colors = attributes.find("COLOR_0", 3, 4, count);
    const auto uvs = attributes.find(message("TEXCOORD_", material.uvSets[0]), 2, 3, count);
    const auto secondUvs = attributes.find(message("TEXCOORD_", material.uvSets[1]), 2, 3, count);
    const bool hasNormalMap = material.material.map(MapSlot::Normal) || material.material.map(MapSlot::ClearcoatNormal);
    const auto tangents = normals && hasNormalMap ? attributes.find("TANGENT", 4, 4, count) : std::nullopt;

    geometry.vertices.reserve(order.sources.size());
    for (const std::uint32_t source : order.sources) {
        Vertex& vertex = geometry.vertices.emplace_back(Vertex{mirrorZ(positions.vector<glm::vec3>(source))});
        if (normals) vertex.normal = mirrorZ(normals->vector<glm::vec3>(source));
        if (colors) vertex.color = vertexColorOf(colors->vector(source, glm::vec4(1)), material.usesVertexAlpha);
        if (uvs) vertex.uv = finiteOrZero(material.uvTransform * glm::vec3(uvs->vector<glm::vec2>(source), 1));
        if (secondUvs) geometry.secondUvs.push_back(finiteOrZero(secondUvs->vector<glm::vec2>(source)));
        if (tangents) {
            // Mirroring z reverses cross products, and so the sign of the bitangent.
            const auto tangent = tangents->vector<glm::vec4>(source);
            geometry.tangents.emplace_back(directionOrZero(mirrorZ(tangent)), tangent.w < 0 ? 1 : -1);
        }
    }
}

/// Brings the normals to length 1. A vertex with none takes that of a triangle, or of the one triangle that has it.
void completeNormals(Geometry& geometry) {
    for (Vertex& vertex : geometry.vertices) vertex.normal = directionOrZero(vertex.normal);
    for (std::size_t corner = 0; corner < geometry.indices.size(); ++corner) {
        glm::vec3& normal = geometry.vertices[geometry.indices[corner]].normal;
        if (normal != glm::vec3(0)) continue;
        const auto point = [&](std::size_t at) {
            return glm::dvec3(geometry.vertices[geometry.indices[corner / 3 * 3 + at]].position);
        };
        normal = directionOrZero(glm::cross(point(2) - point(0), point(1) - point(0)));
    }
    for (Vertex& vertex : geometry.vertices) {
        if (vertex.normal == glm::vec3(0)) vertex.normal = {0, 1, 0};
    }
}

/// `flat` says that the file has no normals, for which glTF asks for flat faces.
void finishTriangles(ImportedMesh& mesh, bool flat) {
    Geometry& geometry = mesh.geometry;
    completeNormals(geometry);
    if (!flat) return;
    if (!geometry.joints.empty() || !geometry.morphTargets.empty()) {
        mesh.material.values.shading = Shading::Flat; // The faces turn as the shape deforms.
    } else if (geometry.secondUvs.empty()) {
        joinVertices(geometry);
    }
}

void finishLines(ImportedMesh& mesh) {
    mesh.geometry.type = GeometryType::Polyline;
    mesh.geometry.lineWidth = 1;
    for (Vertex& vertex : mesh.geometry.vertices) vertex.normal = {0, 0, -1};
    const ImportedMaterial source = mesh.material;
    mesh.material = {.values = {.color = source.values.color, .lit = false, .emissive = source.values.emissive},
                     .fallbackColor = source.fallbackColor,
                     .ignoresAlpha = source.ignoresAlpha};
    mesh.material.map(MapSlot::Base) = source.map(MapSlot::Base);
}

} // namespace

const std::vector<GltfPart>& GltfMeshes::get(const GltfMeshUse& use) {
    const auto [entry, isNew] = meshes.try_emplace(use);
    if (!isNew) return entry->second;
    for (const gltf::Primitive& primitive : gltfItem(reader.json.meshes, use.mesh, "mesh").primitives) {
        reader.budget.spend(1, sizeof(ImportedMesh) + primitive.targets.size());
        if (primitive.mode == TINYGLTF_MODE_POINTS) {
            reader.model.warn("its points are not drawn");
        } else if (!primitive.attributes.contains("POSITION")) {
            reader.model.warn("a primitive has no positions, and is not drawn");
        } else if (GltfPart part = convert(primitive, use); part.mesh != noIndex) {
            entry->second.push_back(std::move(part));
        }
    }
    return entry->second;
}

GltfPart GltfMeshes::convert(const gltf::Primitive& primitive, const GltfMeshUse& use) {
    const GltfAttributes attributes(reader, primitive);
    // Draco always gives separate triangles.
    const int mode =
        GltfValue(primitive.extensions, "KHR_draco_mesh_compression") ? TINYGLTF_MODE_TRIANGLES : primitive.mode;
    const bool lines = isLineMode(mode);
    const std::size_t vertexCount = attributes.find("POSITION", 3, 3, 0)->count;
    const std::size_t indexCount = attributes.indices ? attributes.indices->count : vertexCount;
    const std::uint64_t length = listLength(mode, indexCount);
    if (length == 0) return {};
    triangles += length / (lines ? 2 : 3);
    if (triangles > maxModelTriangles)
        refuse("it has ", triangles, " triangles or more, and the limit is ", maxModelTriangles);

    const GltfMaterial& material = materials.get(primitive.material);
    ImportedMesh mesh{.material = material.material};
    Geometry& geometry = mesh.geometry;
    reader.budget.spend(length, sizeof(std::uint32_t));
    geometry.indices.resize(static_cast<std::size_t>(length));
    for (std::size_t place = 0; place < geometry.indices.size(); ++place) {
        const std::size_t source = listSource(mode, indexCount, place);
        geometry.indices[place] = attributes.indices ? attributes.indices->index(source, 0, vertexCount, "vertices")
                                                     : static_cast<std::uint32_t>(source);
    }
    const bool flat = !lines && !primitive.attributes.contains("NORMAL");
    const GltfVertexOrder order = orderVertices(geometry.indices, vertexCount, flat);
    reader.budget.spend(order.sources.size(), sizeof(Vertex));
    readVertices(attributes, material, order, geometry);

    GltfPart part{static_cast<std::uint32_t>(reader.model.meshes.size())};
    if (lines && (use.skinned || use.morphed)) {
        reader.model.warn("its lines do not follow their skin or morph targets");
    } else {
        if (use.skinned) part.joints = readGltfJoints(reader, attributes, order, geometry);
        readGltfMorphTargets(reader, primitive, use, order, geometry);
    }
    for (const Vertex& vertex : geometry.vertices) {
        if (ArgumentCheck::isFinite(vertex.position)) continue;
        refuse("the mesh ", excerpt(reader.json.meshes[use.mesh].name), " has a vertex at ", mirrorZ(vertex.position));
    }
    lines ? finishLines(mesh) : finishTriangles(mesh, flat);
    reader.model.meshes.push_back(std::move(mesh));
    return part;
}

} // namespace deuce::detail
