#include "models/gltf/nodes.hpp"

#include "base/argument_check.hpp"
#include "models/gltf/primitives.hpp"
#include "models/text/excerpt.hpp"
#include "systems/deformation/deformed_shape.hpp"

#include <glm/ext/quaternion_double.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace deuce::detail {
namespace {

template <class Vector>
Vector nodeVector(const std::vector<double>& numbers, Vector value) {
    if (!numbers.empty() && numbers.size() != Vector::length()) {
        refuse("a node's transform has ", numbers.size(), " numbers where it needs ", Vector::length());
    }
    for (int at = 0; at < static_cast<int>(numbers.size()); ++at) value[at] = numbers[at];
    return value;
}

Pose poseOfTrs(glm::dvec3 translation, glm::dvec4 rotation, glm::dvec3 scale) {
    if (!ArgumentCheck::isFinite(translation) || !ArgumentCheck::isFinite(rotation) ||
        !ArgumentCheck::isFinite(scale)) {
        refuse("a node has a transform that is not finite");
    }
    return {mirrorZ(translation), glm::normalize(glm::dquat(rotation.w, -rotation.x, -rotation.y, rotation.z)), scale};
}

SplitTransform localTransformOf(const gltf::Node& node) {
    if (node.matrix.empty()) {
        return {poseOfTrs(nodeVector(node.translation, glm::dvec3(0)),
                          nodeVector(node.rotation, glm::dvec4(0, 0, 0, 1)), nodeVector(node.scale, glm::dvec3(1)))};
    }
    if (node.matrix.size() != 16)
        refuse("the node ", excerpt(node.name), " has a matrix of ", node.matrix.size(), " numbers");
    glm::dmat4 matrix(1);
    for (int at = 0; at < 16; ++at) matrix[at / 4][at % 4] = node.matrix[at];
    checkNodeTransform(matrix, node.name);
    return splitTransform(mirrorZ(matrix));
}

Affine narrowed(const glm::dmat4& matrix) { return {glm::mat3(matrix), glm::vec3(matrix[3])}; }

class GltfNodeConverter {
public:
    explicit GltfNodeConverter(GltfReader& reader)
        : reader(reader), model(reader.model), meshes(reader), placements(reader.json.nodes.size()) {
        for (const gltf::Animation& animation : reader.json.animations) {
            for (const gltf::AnimationChannel& channel : animation.channels)
                (channel.target_path == "weights" ? morphedNodes : movedNodes).insert(channel.target_node);
        }
    }

    std::vector<GltfPlacement> convert() {
        wait(roots(), {});
        while (!waiting.empty()) {
            const Visit visit = waiting.back();
            waiting.pop_back();
            add(visit);
        }
        for (const SkinUse& use : skinUses) bind(use);
        return std::move(placements);
    }

private:
    struct Visit {
        int node = -1;
        std::uint32_t parent = noIndex;
        glm::dmat4 parentWorld{1};
        int level = 1;
    };
    /// A shape whose skin is bound once every joint has its place.
    struct SkinUse {
        std::uint32_t deformation = 0;
        int skin = 0;
        const GltfPart* part = nullptr;
        glm::dmat4 world{1};
        glm::dmat4 belowAnchor{1};
    };

    /// The default scene's, or else every node that has no parent.
    [[nodiscard]] std::vector<int> roots() const {
        const gltf::Model& json = reader.json;
        if (!json.scenes.empty()) return gltfItem(json.scenes, std::max(json.defaultScene, 0), "scene").nodes;
        std::set<int> children;
        for (const gltf::Node& node : json.nodes) children.insert(node.children.begin(), node.children.end());
        std::vector<int> found;
        for (int node = 0; node < static_cast<int>(json.nodes.size()); ++node) {
            if (!children.contains(node)) found.push_back(node);
        }
        return found;
    }

    void wait(const std::vector<int>& nodes, Visit visit) {
        reader.budget.spend(nodes.size(), sizeof(Visit));
        for (std::size_t place = nodes.size(); place-- > 0;) {
            visit.node = nodes[place];
            waiting.push_back(visit);
        }
    }

    std::uint32_t addNode(ImportedNode node) {
        reader.budget.spend(1, sizeof node + node.name.size());
        return model.addNode(std::move(node));
    }

    void add(const Visit& visit) {
        const gltf::Node& node = gltfItem(reader.json.nodes, visit.node, "node");
        if (visit.level > maxModelLevels) {
            refuse("a node contains itself, or it is nested past the limit of ", maxModelLevels, " levels");
        }
        SplitTransform local = localTransformOf(node);
        // glTF places a skin by its joints alone. Where nothing else depends on the mesh's node, the skin is measured
        // from its parent, so that a program can still move the node.
        const bool anchorsAtParent = node.skin >= 0 && node.children.empty() && !movedNodes.contains(visit.node);
        if (anchorsAtParent && glm::determinant(matrixOf(local)) == 0) local = {};

        GltfPlacement placement{.world = visit.parentWorld * matrixOf(local)};
        checkNodeTransform(placement.world, node.name);
        const std::string name = node.name.empty() ? message("nodes[", visit.node, "]") : node.name;
        placement.node = placement.inner = addNode({name, visit.parent, local.outer});
        if (local.innerRotation) placement.inner = addNode({"", placement.node, {.rotation = *local.innerRotation}});
        if (node.mesh >= 0) {
            anchor = anchorsAtParent ? visit.parent : placement.inner;
            belowAnchor = anchorsAtParent ? matrixOf(local) : glm::dmat4(1);
            addMesh(node, morphedNodes.contains(visit.node), placement);
        }
        wait(node.children, {-1, placement.inner, placement.world, visit.level + 1});
        if (placements[visit.node].node == noIndex) placements[visit.node] = std::move(placement);
    }

    void addMesh(const gltf::Node& node, bool morphed, GltfPlacement& placement) {
        const gltf::Mesh& mesh = gltfItem(reader.json.meshes, node.mesh, "mesh");
        const std::vector<double>& weights = node.weights.empty() ? mesh.weights : node.weights;
        std::size_t targets = 0;
        for (const gltf::Primitive& primitive : mesh.primitives) targets = std::max(targets, primitive.targets.size());
        reader.budget.spend(targets + mesh.primitives.size(), 2 * sizeof(float));
        placement.weights.resize(targets);
        for (std::size_t at = 0; at < std::min(targets, weights.size()); ++at)
            placement.weights[at] = static_cast<float>(std::clamp(weights[at], -1e6, 1e6));
        morphed &= targets > 0;
        const std::vector<GltfPart>& parts =
            meshes.get({node.mesh, node.skin >= 0, morphed, morphed ? std::vector<float>() : placement.weights});

        const GltfValue instances = GltfValue(node.extensions, "EXT_mesh_gpu_instancing")["attributes"];
        if (!instances) return addParts(node, parts, placement.inner, placement);
        for (const Pose& pose : instancePoses(instances))
            addParts(node, parts, addNode({"", placement.inner, pose}), placement);
    }

    std::vector<Pose> instancePoses(GltfValue attributes) {
        std::optional<std::size_t> count;
        const auto find = [&](const std::string& name, int components) -> std::optional<GltfAccessor> {
            if (!attributes[name]) return std::nullopt;
            const GltfAccessor accessor = reader.accessor(attributes[name].whole(), name, components, components);
            if (count && *count != accessor.count) refuse("the attributes of a node's instances differ in length");
            count = accessor.count;
            return accessor;
        };
        const auto translations = find("TRANSLATION", 3);
        const auto rotations = find("ROTATION", 4);
        const auto scales = find("SCALE", 3);
        if (attributes["_COLOR_0"]) model.warn("the colours of its instances are not drawn");
        if (count > maxModelNodes) refuse("it has ", *count, " instances, and the limit is ", maxModelNodes, " nodes");
        reader.budget.spend(count.value_or(1), sizeof(Pose));
        std::vector<Pose> poses(count.value_or(1));
        for (std::size_t at = 0; at < poses.size(); ++at) {
            poses[at] = poseOfTrs(translations ? translations->vector<glm::dvec3>(at) : glm::dvec3(0),
                                  rotations ? rotations->vector<glm::dvec4>(at) : glm::dvec4(0, 0, 0, 1),
                                  scales ? scales->vector<glm::dvec3>(at) : glm::dvec3(1));
        }
        return poses;
    }

    /// A node with one surface is that surface's Mesh. Any other part is a child.
    void addParts(const gltf::Node& node, const std::vector<GltfPart>& parts, std::uint32_t owner,
                  GltfPlacement& placement) {
        const auto isSurface = [&](const GltfPart& part) { return model.meshes[part.mesh].geometry.hasWinding(); };
        const bool oneSurface = std::count_if(parts.begin(), parts.end(), isSurface) == 1;
        for (const GltfPart& part : parts) {
            const std::uint32_t shape =
                parts.size() == 1 || (oneSurface && isSurface(part)) ? owner : addNode({"", owner});
            model.nodes[shape].mesh = part.mesh;
            const std::size_t targets = model.meshes[part.mesh].geometry.morphTargets.size();
            if (targets == 0 && part.joints.empty()) continue;

            reader.budget.spend(1, sizeof(SkinUse) + targets * sizeof(float) + part.joints.size() * 2 * sizeof(Affine));
            const auto deformation = static_cast<std::uint32_t>(model.deformations.size());
            model.deformations.push_back({.node = shape,
                                          .anchor = anchor,
                                          .weights = {placement.weights.data(), placement.weights.data() + targets}});
            if (targets > 0) placement.morphedShapes.push_back(shape);
            if (!part.joints.empty()) skinUses.push_back({deformation, node.skin, &part, placement.world, belowAnchor});
        }
    }

    glm::dmat4 inverseBindMatrix(const gltf::Skin& skin, std::size_t joint) {
        glm::dmat4 matrix(1);
        if (skin.inverseBindMatrices < 0) return matrix;
        const GltfAccessor matrices = reader.accessor(skin.inverseBindMatrices, "an inverse bind matrix", 16, 16);
        if (joint >= matrices.count) {
            refuse("a skin has ", matrices.count, " inverse bind matrices for ", skin.joints.size(), " joints");
        }
        for (int at = 0; at < 16; ++at) matrix[at / 4][at % 4] = matrices.number(joint, at);
        checkNodeTransform(matrix, skin.name);
        return mirrorZ(matrix);
    }

    void bind(const SkinUse& use) {
        const gltf::Skin& source = gltfItem(reader.json.skins, use.skin, "skin");
        ImportedDeformation& deformation = model.deformations[use.deformation];
        Skin skin{.anchorToShape = narrowed(glm::inverse(use.belowAnchor))};
        for (const std::uint32_t index : use.part->joints) {
            const GltfPlacement& joint =
                gltfItem(placements, gltfItem(source.joints, static_cast<int>(index), "joint"), "node");
            const glm::dmat4 inverseBind = inverseBindMatrix(source, index);
            if (joint.node == noIndex) model.warn("a skin has joints outside the scene, and those do not move it");
            const bool posed = joint.node != noIndex && glm::determinant(use.world) != 0;
            const glm::dmat4 rest = posed ? glm::inverse(use.world) * joint.world * inverseBind : glm::dmat4(1);
            checkNodeTransform(rest, source.name);
            deformation.joints.push_back(joint.inner);
            skin.inverseBinds.push_back(narrowed(inverseBind));
            skin.restMatrices.push_back(narrowed(rest));
        }
        deformation.skin = std::make_shared<const Skin>(std::move(skin));
    }

    GltfReader& reader;
    ImportedModel& model;
    GltfMeshes meshes;
    std::vector<GltfPlacement> placements;
    std::set<int> morphedNodes;
    std::set<int> movedNodes;
    std::vector<Visit> waiting;
    std::vector<SkinUse> skinUses;
    // Of the node whose mesh is being added.
    std::uint32_t anchor = noIndex;
    glm::dmat4 belowAnchor{1};
};

} // namespace

std::vector<GltfPlacement> convertGltfNodes(GltfReader& reader) { return GltfNodeConverter(reader).convert(); }

} // namespace deuce::detail
