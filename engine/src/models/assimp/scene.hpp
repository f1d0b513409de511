#pragma once

#include "models/imported.hpp"
#include "models/sanitize/sanitize.hpp"

#include <assimp/scene.h>

#include <functional>

// From Assimp's scene, which is right-handed with UV (0, 0) at the bottom left, to an ImportedModel.

namespace deuce::detail {

struct AssimpScene {
    const aiScene& scene;
    std::string extension; ///< As ModelFiles gives it.
};

inline glm::dmat4 toGlm(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

/// A material, and what it asks of the vertices.
struct AssimpMaterial {
    ImportedMaterial material{};
    unsigned uvChannel = 0;
    glm::mat3 uvTransform{1}; ///< From Assimp's UVs to the engine's.
    bool usesVertexAlpha = false;
};

/// Adds any new textures and warnings to `model`.
AssimpMaterial convertMaterial(const AssimpScene& source, const aiMesh& mesh, ImportedModel& model);

/// `bonePose` takes a bone's space to the mesh's. The geometry is empty where the mesh has no triangle.
ImportedMesh convertMesh(const AssimpScene& source, const aiMesh& mesh, const AssimpMaterial& material,
                         const std::function<glm::dmat4(const aiBone&)>& bonePose);

/// Fills in the nodes, and the meshes and textures that they use.
void convertNodes(const AssimpScene& source, ImportedModel& model);

/// Gives each corner of a PLY's faces a vertex of its own, with what the file says of that face. Faces with different
/// textures go into different meshes.
void applyPlyFaces(aiScene& scene, const PlyFaces& faces);

} // namespace deuce::detail
