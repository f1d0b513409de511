#include "base/bytes.hpp"
#include "models/prepared.hpp"
#include "platform/asset_path.hpp"
#include "systems/shapes/shape_parts.hpp"

#include <deuce/models.hpp>

namespace deuce {

using namespace detail;

namespace {

void addModelNodes(Group top, const PreparedModel& model) {
    std::vector<Node> added;
    added.reserve(model.nodes->size());
    for (const ImportedNode& original : *model.nodes) {
        const Node parent = original.parent == noIndex ? top : added[original.parent];
        if (original.mesh == noIndex) {
            added.push_back(parent.add<Group>(original.name));
        } else {
            const PreparedMesh& mesh = model.meshes[original.mesh];
            added.push_back(addShape(Check(parent, NodeAccess::typeOf<Mesh>(), original.name), mesh.geometry,
                                     glm::vec3(1), mesh.material));
        }
        added.back().setPosition(original.pose.position);
        added.back().setRotation(original.pose.rotation);
        added.back().setScale(original.pose.scale);
    }
}

} // namespace

Group loadModel(Node parent, const std::filesystem::path& path) {
    resolve(parent, "loadModel");
    const std::filesystem::path found = findAsset(path, "model");
    const std::string subject = message("the model ", inQuotes(found.string()), ": ");
    PreparedModel model;
    try {
        model = cachedModel(found);
    } catch (const BadContent& cause) {
        throw FileError(message("cannot load ", subject, cause.what()));
    } catch (const std::bad_alloc&) {
        throw FileError(message("cannot load ", subject, "there is not enough memory"));
    }
    // Before the scene changes, since a handler may turn warnings into exceptions.
    for (const std::string& warning : model.warnings) warn(subject + warning);

    const Group top = parent.add<Group>(found.filename().string());
    try {
        addModelNodes(top, model);
    } catch (...) {
        top.remove();
        throw;
    }
    return top;
}

} // namespace deuce
