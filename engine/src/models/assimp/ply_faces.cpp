#include "base/bytes.hpp"
#include "models/assimp/scene.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <numeric>
#include <utility>

namespace deuce::detail {
namespace {

/// Assimp's objects own plain arrays.
template <class T>
T* assimpArray(const std::vector<T>& values) {
    if (values.empty()) return nullptr;
    T* array = new T[values.size()];
    std::copy(values.begin(), values.end(), array);
    return array;
}

struct PlyCorners {
    std::vector<aiVector3D> positions;
    std::vector<aiVector3D> normals;
    std::vector<aiVector3D> uvs;
    std::vector<aiColor4D> colors;

    void add(const aiMesh& whole, const PlyFaces& faces, unsigned index, unsigned corner) {
        const PlyFace& face = faces.faces[index];
        const unsigned vertex = whole.mFaces[index].mIndices[corner];
        positions.push_back(whole.mVertices[vertex]);
        // A vertex's own normal is the smoother of the two.
        normals.push_back(whole.HasNormals() ? whole.mNormals[vertex]
                                             : aiVector3D(face.normal.x, face.normal.y, face.normal.z));
        uvs.push_back(whole.HasTextureCoords(0) ? whole.mTextureCoords[0][vertex] : aiVector3D());
        if (2 * corner + 1 < face.uvCount) {
            uvs.back() = {faces.uvs[face.firstUv + 2 * std::size_t{corner}],
                          faces.uvs[face.firstUv + 2 * std::size_t{corner} + 1], 0};
        }
        if (faces.hasColors) {
            colors.emplace_back(face.color.r, face.color.g, face.color.b, face.color.a);
        } else if (whole.HasVertexColors(0)) {
            colors.push_back(whole.mColors[0][vertex]);
        }
    }
};

aiMesh* meshOfPlyFaces(const aiMesh& whole, const PlyFaces& faces, const std::vector<unsigned>& chosen) {
    auto mesh = std::make_unique<aiMesh>();
    mesh->mFaces = new aiFace[chosen.size()];
    PlyCorners corners;
    for (const unsigned index : chosen) {
        std::vector<unsigned> indices(whole.mFaces[index].mNumIndices);
        std::iota(indices.begin(), indices.end(), static_cast<unsigned>(corners.positions.size()));
        aiFace& face = mesh->mFaces[mesh->mNumFaces++];
        face.mNumIndices = static_cast<unsigned>(indices.size());
        face.mIndices = assimpArray(indices);
        for (unsigned corner = 0; corner < indices.size(); ++corner) corners.add(whole, faces, index, corner);
    }
    mesh->mNumVertices = static_cast<unsigned>(corners.positions.size());
    mesh->mVertices = assimpArray(corners.positions);
    mesh->mNormals = assimpArray(corners.normals);
    mesh->mTextureCoords[0] = assimpArray(corners.uvs);
    mesh->mColors[0] = assimpArray(corners.colors);
    return mesh.release();
}

template <class T>
void appendToAssimpArray(T*& array, unsigned& count, T value) {
    std::vector<T> values(array, array + count);
    values.push_back(value);
    delete[] std::exchange(array, assimpArray(values));
    ++count;
}

} // namespace

void applyPlyFaces(aiScene& scene, const PlyFaces& faces) {
    if (faces.faces.empty()) return;
    const aiMesh& whole = *scene.mMeshes[0];
    if (whole.mNumFaces != faces.faces.size()) refuse("the PLY file has more than one list of faces");
    std::map<std::size_t, std::vector<unsigned>> byTexture;
    for (unsigned face = 0; face < whole.mNumFaces; ++face)
        byTexture[std::min<std::size_t>(faces.faces[face].texture, faces.textureFiles.size())].push_back(face);

    aiNode& root = *scene.mRootNode;
    root.mNumMeshes = 0;
    for (const auto& [texture, chosen] : byTexture) {
        appendToAssimpArray(root.mMeshes, root.mNumMeshes, scene.mNumMeshes);
        appendToAssimpArray(scene.mMeshes, scene.mNumMeshes, meshOfPlyFaces(whole, faces, chosen));
        scene.mMeshes[scene.mNumMeshes - 1]->mMaterialIndex = scene.mNumMaterials;
        auto* material = new aiMaterial;
        appendToAssimpArray(scene.mMaterials, scene.mNumMaterials, material);
        aiMaterial::CopyPropertyList(material, scene.mMaterials[whole.mMaterialIndex]);
        const aiString file(texture < faces.textureFiles.size() ? faces.textureFiles[texture] : "");
        material->AddProperty(&file, AI_MATKEY_TEXTURE_DIFFUSE(0));
    }
}

} // namespace deuce::detail
