#include "models/gltf/import.hpp"

#include "models/gltf/extensions.hpp"
#include "models/gltf/nodes.hpp"

namespace deuce::detail {

std::optional<ImportedModel> importGltf(const std::filesystem::path& path, Bytes file, MemoryBudget budget) {
    budget.allowFor(file.size());
    const std::optional<GltfDocument> document = parseGltf(file, budget);
    if (!document) return std::nullopt;
    ImportedModel model;
    model.appliesColorProfiles = false; // As the glTF specification says.
    for (const std::string& extension : document->extensions) {
        if (const auto warning = gltfExtensionWarning(extension)) model.warn(*warning);
    }
    GltfReader reader(*document, path.parent_path(), model, budget);
    convertGltfAnimations(reader, convertGltfNodes(reader));
    if (model.meshes.empty()) refuse("its scene has no triangles or lines; points are not drawn");
    return model;
}

} // namespace deuce::detail
