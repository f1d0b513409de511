#include "models/gltf/deformers.hpp"

#include "base/argument_check.hpp"
#include "systems/deformation/deformed_shape.hpp"

#include <algorithm>
#include <unordered_map>

namespace deuce::detail {
namespace {

struct JointInfluence {
    std::uint32_t joint = 0;
    float weight = 0;
};

using JointSet = std::pair<GltfAccessor, GltfAccessor>; // JOINTS_n and WEIGHTS_n.

/// Those that have any weight, strongest first.
void gatherInfluences(const std::vector<JointSet>& sets, std::size_t vertex, std::vector<JointInfluence>& influences) {
    constexpr std::size_t maxJoints = 65536;
    influences.clear();
    for (const auto& [joints, weights] : sets) {
        for (int at = 0; at < 4; ++at) {
            const double weight = weights.number(vertex, at);
            if (!(weight > 0 && weight < maxLength)) continue;
            influences.push_back({joints.index(vertex, at, maxJoints, "joints"), static_cast<float>(weight)});
        }
    }
    if (influences.empty()) influences.push_back({0, 1});
    std::sort(influences.begin(), influences.end(), [](const JointInfluence& a, const JointInfluence& b) {
        return std::tie(b.weight, a.joint) < std::tie(a.weight, b.joint);
    });
}

std::vector<glm::vec3> readMorphOffsets(GltfReader& reader, const std::map<std::string, int>& target,
                                        const std::string& name, const GltfVertexOrder& order) {
    if (!target.contains(name)) return {};
    const GltfAccessor accessor = reader.accessor(target.at(name), name, 3, 3);
    if (accessor.count < order.sourceCount) {
        refuse("a morph target has ", accessor.count, " of ", name, " for ", order.sourceCount, " vertices");
    }
    reader.budget.spend(order.sources.size(), sizeof(glm::vec3));
    std::vector<glm::vec3> offsets;
    offsets.reserve(order.sources.size());
    for (const std::uint32_t source : order.sources) {
        glm::vec3& offset = offsets.emplace_back(mirrorZ(accessor.vector<glm::vec3>(source)));
        if (ArgumentCheck::isFinite(offset)) continue;
        if (name == "POSITION") refuse("a morph target moves a vertex by ", offset);
        offset = {};
    }
    return offsets;
}

} // namespace

std::vector<std::uint32_t> readGltfJoints(GltfReader& reader, const GltfAttributes& attributes,
                                          const GltfVertexOrder& order, Geometry& geometry) {
    std::vector<JointSet> sets;
    while (auto joints = attributes.find(message("JOINTS_", sets.size()), 4, 4, order.sourceCount)) {
        const auto weights = attributes.find(message("WEIGHTS_", sets.size()), 4, 4, order.sourceCount);
        if (!weights) break;
        joints->normalized = false;
        sets.emplace_back(*joints, *weights);
    }
    if (sets.empty()) return {};
    reader.budget.spend(order.sources.size(), sets.size() * 4 * sizeof(JointInfluence));

    std::vector<std::uint32_t> used;
    std::unordered_map<std::uint32_t, std::uint16_t> renumbered;
    std::vector<JointInfluence> influences;
    bool dropsSome = false;
    for (const std::uint32_t source : order.sources) {
        gatherInfluences(sets, source, influences);
        dropsSome |= influences.size() > 4;
        glm::u16vec4& joints = geometry.joints.emplace_back(0);
        glm::vec4& weights = geometry.weights.emplace_back(0);
        for (int at = 0; at < std::min<int>(4, static_cast<int>(influences.size())); ++at) {
            const auto [entry, isNew] =
                renumbered.try_emplace(influences[at].joint, static_cast<std::uint16_t>(used.size()));
            if (isNew) used.push_back(influences[at].joint);
            joints[at] = entry->second;
            weights[at] = influences[at].weight;
        }
        weights /= weights.x + weights.y + weights.z + weights.w;
    }
    if (dropsSome) reader.model.warn("some vertices have more than four joints, and only the strongest four move them");
    return used;
}

void readGltfMorphTargets(GltfReader& reader, const gltf::Primitive& primitive, const GltfMeshUse& use,
                          const GltfVertexOrder& order, Geometry& geometry) {
    for (std::size_t index = 0; index < primitive.targets.size(); ++index) {
        const float weight = index < use.weights.size() ? use.weights[index] : 0;
        if (!use.morphed && weight == 0) continue;
        const std::map<std::string, int>& source = primitive.targets[index];
        for (const auto& [name, accessor] : source) {
            if (!name.starts_with("COLOR_") && !name.starts_with("TEXCOORD_")) continue;
            reader.model.warn("its morph targets change colours or UVs, and only their change of shape is drawn");
        }
        reader.budget.spend(1, sizeof(MorphTarget));
        MorphTarget target{readMorphOffsets(reader, source, "POSITION", order),
                           readMorphOffsets(reader, source, "NORMAL", order)};
        if (use.morphed) {
            geometry.morphTargets.push_back(std::move(target));
        } else {
            applyMorphTarget(target, weight, geometry.vertices);
        }
    }
}

} // namespace deuce::detail
