#include "base/bytes.hpp"
#include "models/assimp/scene.hpp"
#include "models/split_transform.hpp"

#include <glm/matrix.hpp>

#include <unordered_map>

namespace deuce::detail {
namespace {

/// Assimp applies the axes and units of every other format, and of FBX only in some of its versions.
glm::dmat4 fbxRootTransform(const aiScene& scene) {
    const auto setting = [&](const std::string& key, auto value) {
        if (scene.mMetaData != nullptr) scene.mMetaData->Get(key, value);
        return value;
    };
    const double centimetres = setting("UnitScaleFactor", double{setting("UnitScaleFactor", 1.0F)});
    glm::dmat3 axes(0);
    std::int32_t row = 0;
    for (const std::string key : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        axes[static_cast<int>(static_cast<unsigned>(setting(key, row)) % 3)][row] =
            setting(key + "Sign", 1) < 0 ? -1 : 1;
        ++row;
    }
    if (glm::determinant(axes) == 0) axes = glm::dmat3(1);
    return glm::dmat4(axes * ((centimetres > 0 ? centimetres : 1) / 100));
}

class NodeConverter {
public:
    NodeConverter(const AssimpScene& source, ImportedModel& model)
        : source(source), model(model), meshIndices(source.scene.mNumMeshes) {}

    void convert() {
        list();
        for (Visit& visit : visits) add(visit);
    }

private:
    /// One of Assimp's nodes.
    struct Visit {
        const aiNode* node = nullptr;
        std::uint32_t above = noIndex; ///< A visit.
        int level = 0;
        glm::dmat4 local{1};
        glm::dmat4 world{1};
        std::uint32_t added = noIndex; ///< The model's node that its children go under.
        bool folded = false;           ///< It has no node of its own, so its children take on `local`.
    };

    /// Parents first, and siblings in order.
    void list() {
        std::vector<Visit> waiting{{source.scene.mRootNode}};
        while (!waiting.empty()) {
            Visit visit = waiting.back();
            waiting.pop_back();
            const aiNode& node = *visit.node;
            const bool root = visit.above == noIndex;
            visit.local =
                root && source.extension == ".fbx" ? fbxRootTransform(source.scene) : toGlm(node.mTransformation);
            visit.world = root ? visit.local : visits[visit.above].world * visit.local;
            visit.folded = isSynthetic(visit);
            visit.level += visit.folded ? 0 : 1;
            if (visit.level > maxModelLevels) refuse("it is nested past the limit of ", maxModelLevels, " levels");
            if (visits.size() > maxModelNodes) refuse("it has more than the limit of ", maxModelNodes, " nodes");
            const auto index = static_cast<std::uint32_t>(visits.size());
            for (unsigned child = node.mNumChildren; child-- > 0;) {
                waiting.push_back({node.mChildren[child], index, visit.level});
            }
            byName.emplace(node.mName.C_Str(), index);
            visits.push_back(visit);
        }
    }

    /// Assimp adds a root where a file has none, and a node for each part of an FBX pivot.
    [[nodiscard]] bool isSynthetic(const Visit& visit) const {
        const std::string_view name = visit.node->mName.C_Str();
        if (visit.node->mNumMeshes > 0) return false;
        if (visit.above != noIndex) return name.find("$AssimpFbx$") != std::string_view::npos;
        return !source.extension.starts_with(".gl") || name == "ROOT"; // A glTF 1 file's one root is its own.
    }

    void add(Visit& visit) {
        if (visit.above != noIndex) {
            const Visit& above = visits[visit.above];
            visit.added = above.added;
            if (above.folded) visit.local = above.local * visit.local;
        }
        if (visit.folded) return;

        const std::string name = visit.node->mName.C_Str();
        checkNodeTransform(visit.local, name);
        checkNodeTransform(visit.world, name);
        const SplitTransform split = splitTransform(mirrorZ(visit.local));
        const auto addBelow = [&](ImportedNode node) {
            node.parent = visit.added;
            return model.addNode(std::move(node));
        };
        visit.added = addBelow({.name = name, .pose = split.outer});
        if (split.innerRotation) visit.added = addBelow({.pose = {.rotation = *split.innerRotation}});

        std::vector<std::uint32_t> meshes;
        for (const unsigned mesh : std::span(visit.node->mMeshes, visit.node->mNumMeshes)) {
            if (const std::uint32_t index = meshIndex(mesh, visit.world); index != noIndex) meshes.push_back(index);
        }
        if (meshes.size() == 1) {
            model.nodes.back().mesh = meshes.front();
        } else {
            for (const std::uint32_t mesh : meshes) addBelow({.mesh = mesh});
        }
    }

    /// Absent if it has no triangles.
    std::uint32_t meshIndex(unsigned original, const glm::dmat4& world) {
        if (original >= meshIndices.size()) refuse("a node uses mesh ", original, " of ", meshIndices.size());
        if (meshIndices[original]) return *meshIndices[original];
        const aiMesh& mesh = *source.scene.mMeshes[original];
        const auto bonePose = [&](const aiBone& bone) {
            const auto found = byName.find(bone.mName.C_Str());
            if (found == byName.end() || glm::determinant(world) == 0) return glm::inverse(toGlm(bone.mOffsetMatrix));
            return glm::inverse(world) * visits[found->second].world;
        };
        ImportedMesh converted = convertMesh(source, mesh, convertMaterial(source, mesh, model), bonePose);
        if (converted.geometry.indices.empty()) return meshIndices[original].emplace(noIndex);
        model.meshes.push_back(std::move(converted));
        return meshIndices[original].emplace(model.meshes.size() - 1);
    }

    const AssimpScene& source;
    ImportedModel& model;
    std::vector<Visit> visits;
    std::unordered_map<std::string_view, std::uint32_t> byName;
    std::vector<std::optional<std::uint32_t>> meshIndices;
};

} // namespace

void convertNodes(const AssimpScene& source, ImportedModel& model) { NodeConverter(source, model).convert(); }

} // namespace deuce::detail
