#include "base/bytes.hpp"
#include "models/assimp/model_files.hpp"
#include "models/assimp/scene.hpp"
#include "models/text/excerpt.hpp"
#include "models/text/scan.hpp"

#include <assimp/DefaultLogger.hpp>
#include <assimp/Importer.hpp>
#include <assimp/config.h>

#include <algorithm>

namespace deuce::detail {
namespace {

/// Assimp drops or bends some faces of a broken model, and says so only in its log.
class DamageLog : public Assimp::LogStream {
public:
    explicit DamageLog(std::string& damage) : damage(damage) {}

    void write(const char* entry) override {
        const std::string_view text = entry;
        for (const std::string_view sign :
             {"out-of-range indices", "Vertex index overflow", "Vertex index is outside", "Invalid vertex index. It",
              "Face has an invalid index", "Chunk is too large", "Chunk overflow"}) {
            if (damage.empty() && text.find(sign) != std::string_view::npos)
                damage = trimmed(text.substr(text.find(':') + 1));
        }
    }

private:
    std::string& damage;
};

void checkFaces(const aiScene& scene) {
    std::size_t triangles = 0;
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        if (!mesh->HasFaces()) continue;
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
            triangles += std::max(face.mNumIndices, 2U) - 2;
            for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
                if (index >= mesh->mNumVertices)
                    refuse("a face uses index ", index, " of ", mesh->mNumVertices, " vertices");
            }
        }
    }
    if (triangles == 0) refuse("it has no triangles; points, lines and curves are not read");
    if (triangles > maxModelTriangles) refuse("it has ", triangles, " triangles, and the limit is ", maxModelTriangles);
}

[[noreturn]] void refuseWithAssimpError(std::string_view reason) {
    if (reason.starts_with("No suitable reader")) {
        refuse("it is damaged, or is not glTF, GLB, OBJ, COLLADA, 3DS, ASE, MD2, STL, PLY or FBX");
    }
    constexpr std::string_view missing = "could not open referenced file \"";
    if (const std::size_t at = reason.find(missing); at != std::string_view::npos) {
        const std::string_view name = reason.substr(at + missing.size());
        refuse("cannot find its data file ", excerpt(name.substr(0, name.rfind('"'))), ", which belongs beside it");
    }
    if (reason.find("bad_alloc") != std::string_view::npos) throw std::bad_alloc();
    refuse("it is damaged or of an unsupported kind: ", excerpt(trimmed(reason)));
}

} // namespace

ImportedModel importModel(const std::filesystem::path& path) {
    ImportedModel model;
    auto files = std::make_unique<ModelFiles>(path, model);
    const std::string name = files->name();
    const std::string extension = files->extension();

    // The log belongs to the whole process, which is another reason for this to have its own.
    static std::string damage;
    Assimp::DefaultLogger::create(nullptr, Assimp::Logger::NORMAL, 0)
        ->attachStream(new DamageLog(damage), Assimp::Logger::Warn | Assimp::Logger::Err);

    Assimp::Importer importer;
    importer.SetIOHandler(files.release());
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    const aiScene* scene = importer.ReadFile(name, 0);
    if (scene == nullptr || scene->mRootNode == nullptr) refuseWithAssimpError(importer.GetErrorString());
    if (!damage.empty()) refuseWithAssimpError(damage);
    checkFaces(*scene);

    convertNodes({*scene, name, extension}, model);
    if (model.meshes.empty()) refuse("its scene has no triangles");
    return model;
}

} // namespace deuce::detail
