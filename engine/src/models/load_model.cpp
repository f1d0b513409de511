#include "base/bytes.hpp"
#include "models/prepared.hpp"
#include "platform/asset_path.hpp"
#include "systems/deformation/deformed_shape.hpp"
#include "systems/shapes/shape_parts.hpp"

#include <deuce/models.hpp>

namespace deuce {

using namespace detail;

namespace {

std::vector<Node> addModelNodes(Group top, const PreparedModel& model) {
    std::vector<Node> added;
    added.reserve(model.nodes.size());
    for (const ImportedNode& node : model.nodes) {
        const Node parent = node.parent == noIndex ? top : added[node.parent];
        if (node.mesh == noIndex) {
            added.push_back(parent.add<Group>(node.name));
        } else {
            const PreparedMesh& mesh = model.meshes[node.mesh];
            const NodeType& type =
                mesh.geometry->hasWinding() ? NodeAccess::typeOf<Mesh>() : NodeAccess::typeOf<Line3D>();
            added.push_back(addShape(Check(parent, type, node.name), mesh.geometry, glm::vec3(1), mesh.material));
        }
        added.back().setPosition(node.pose.position);
        added.back().setRotation(node.pose.rotation);
        added.back().setScale(node.pose.scale);
    }
    return added;
}

void addModelDeformations(Group top, const PreparedModel& model, const std::vector<Node>& nodes) {
    for (const ImportedDeformation& source : model.deformations) {
        DeformedShape shape{.influences = model.meshes[model.nodes[source.node].mesh].influences,
                            .skin = source.skin,
                            .anchor = source.anchor == noIndex ? top : nodes[source.anchor],
                            .weights = source.weights};
        for (const std::uint32_t joint : source.joints)
            shape.joints.push_back(joint == noIndex ? Node() : nodes[joint]);
        addDeformation(resolve(nodes[source.node], "loadModel"), std::move(shape));
    }
}

} // namespace

Group detail::addModel(Node parent, std::string_view name, const std::shared_ptr<const PreparedModel>& model) {
    const Group top = parent.add<Group>(name);
    try {
        std::vector<Node> nodes = addModelNodes(top, *model);
        addModelDeformations(top, *model, nodes);
        resolve(top, "loadModel").component<ModelInstance>() = {model, std::move(nodes)};
    } catch (...) {
        top.remove();
        throw;
    }
    return top;
}

Group loadModel(Node parent, const std::filesystem::path& path) {
    resolve(parent, "loadModel");
    const std::filesystem::path found = findAsset(path, "model");
    const std::string subject = message("the model ", inQuotes(found.string()), ": ");
    std::shared_ptr<const PreparedModel> model;
    try {
        model = cachedModel(found);
    } catch (const BadContent& cause) {
        throw FileError(message("cannot load ", subject, cause.what()));
    } catch (const std::bad_alloc&) {
        throw FileError(message("cannot load ", subject, "there is not enough memory"));
    }
    // Before the scene changes, since a handler may turn warnings into exceptions.
    for (const std::string& warning : model->warnings) warn(subject + warning);

    return addModel(parent, found.filename().string(), model);
}

} // namespace deuce
