#include "base/bytes.hpp"
#include "base/srgb.hpp"
#include "models/assimp/scene.hpp"
#include "models/text/excerpt.hpp"
#include "models/triangulate.hpp"
#include "resources/mesh_vertices.hpp"
#include "scene/check.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace deuce::detail {
namespace {

glm::vec3 vectorOf(const aiVector3D& v) { return {v.x, v.y, v.z}; }

std::vector<Vertex> verticesOf(const AssimpScene& source, const aiMesh& mesh, const AssimpMaterial& material) {
    const aiVector3D* uvs = mesh.mTextureCoords[mesh.HasTextureCoords(material.uvChannel) ? material.uvChannel : 0];
    // An STL's normals are often zero or wrong, and its corners' order says the same.
    const aiVector3D* normals = source.extension == ".stl" ? nullptr : mesh.mNormals;
    const aiColor4D* colors = mesh.mColors[0];
    const bool alpha =
        material.usesVertexAlpha && colors != nullptr &&
        std::any_of(colors, colors + mesh.mNumVertices, [](const aiColor4D& color) { return color.a > 0; });
    const auto channel = [](float value) { return toByte(value > 0 ? std::min(value, 1.0F) : 0); };

    std::vector<Vertex> vertices(mesh.mNumVertices);
    for (std::size_t at = 0; at < vertices.size(); ++at) {
        Vertex& vertex = vertices[at];
        vertex.position = vectorOf(mesh.mVertices[at]);
        if (normals != nullptr) vertex.normal = vectorOf(normals[at]);
        if (uvs != nullptr) vertex.uv = material.uvTransform * glm::vec3(uvs[at].x, uvs[at].y, 1);
        if (!Check::isFinite(vertex.uv)) vertex.uv = {};
        if (colors == nullptr) continue;
        const aiColor4D& color = colors[at];
        vertex.color = {channel(color.r), channel(color.g), channel(color.b), alpha ? channel(color.a) : 255};
    }
    return vertices;
}

/// A skin's vertices may be stored in another pose, place and size than its bones give it.
void poseSkin(std::vector<Vertex>& vertices, const aiMesh& mesh,
              const std::function<glm::dmat4(const aiBone&)>& bonePose) {
    std::vector<glm::mat4> blends(vertices.size(), glm::mat4(0));
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const glm::mat4 pose(bonePose(*bone) * toGlm(bone->mOffsetMatrix));
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
            if (weight.mVertexId < blends.size()) blends[weight.mVertexId] += pose * weight.mWeight;
        }
    }
    for (std::size_t at = 0; at < vertices.size(); ++at) {
        const float total = blends[at][3][3];
        if (!(total > 0)) continue;
        vertices[at].position = blends[at] * glm::vec4(vertices[at].position, 1) / total;
        vertices[at].normal = vertices[at].normal * glm::inverse(glm::mat3(blends[at]));
    }
}

void addMissingNormals(Geometry& geometry) {
    std::vector<std::uint32_t> joints(geometry.vertices.size());
    VertexSet points;
    for (std::size_t at = 0; at < joints.size(); ++at) joints[at] = points.indexOf({geometry.vertices[at].position});
    // A model with no normals is as often a smooth scan as a machined part.
    computeNormals(geometry, joints, 35);
}

} // namespace

ImportedMesh convertMesh(const AssimpScene& source, const aiMesh& mesh, const AssimpMaterial& material,
                         const std::function<glm::dmat4(const aiBone&)>& bonePose) {
    ImportedMesh result{.material = material.material};
    Geometry& geometry = result.geometry;
    if (!mesh.HasFaces() || !mesh.HasPositions()) return result;
    geometry.vertices = verticesOf(source, mesh, material);
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces))
        addFace(geometry, {face.mIndices, face.mNumIndices});
    if (geometry.indices.empty()) return result;
    if (mesh.HasBones() && (source.extension == ".dae" || source.extension == ".fbx")) {
        poseSkin(geometry.vertices, mesh, bonePose);
    }

    bool tinted = false;
    for (Vertex& vertex : geometry.vertices) {
        if (!Check::isFinite(vertex.position)) {
            refuse("the mesh ", excerpt(mesh.mName.C_Str()), " has a vertex at ", vertex.position);
        }
        vertex.position = mirrorZ(vertex.position);
        vertex.normal = mirrorZ(glm::normalize(vertex.normal));
        if (!Check::isFinite(vertex.normal)) vertex.normal = {};
        tinted |= vertex.color != glm::u8vec4(255);
    }
    const bool hasNormals = std::all_of(geometry.indices.begin(), geometry.indices.end(), [&](std::uint32_t index) {
        return geometry.vertices[index].normal != glm::vec3(0);
    });
    if (hasNormals) {
        joinVertices(geometry);
    } else {
        addMissingNormals(geometry);
    }

    // A grey is what Assimp or the exporter gives a mesh whose vertices hold its colours.
    Color& color = result.material.values.color;
    if (tinted && color.r == color.g && color.g == color.b) color = {1, 1, 1, color.a};
    // Assimp's white for a file with no colour at all would vanish on a scene's white background.
    const bool colorless = (source.extension == ".stl" || source.extension == ".ply") && !mesh.HasVertexColors(0);
    if (colorless && !result.material.map(MapSlot::Base) && color == Color{1, 1, 1}) color = {0.6F, 0.6F, 0.6F};
    return result;
}

} // namespace deuce::detail
