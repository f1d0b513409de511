#include "base/bytes.hpp"
#include "models/assimp/isolation.hpp"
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
    // The log belongs to the whole process, which is another reason for Assimp to have its own.
    DamageLog() {
        if (ownsLogger) Assimp::DefaultLogger::create(nullptr, Assimp::Logger::NORMAL, 0);
        Assimp::DefaultLogger::get()->attachStream(this, severities);
    }
    DamageLog(const DamageLog&) = delete;
    DamageLog& operator=(const DamageLog&) = delete;
    ~DamageLog() override {
        Assimp::DefaultLogger::get()->detachStream(this, severities);
        if (ownsLogger) Assimp::DefaultLogger::kill();
    }

    void write(const char* entry) override {
        const std::string_view text = entry;
        for (const std::string_view sign :
             {"out-of-range indices", "Vertex index overflow", "Vertex index is outside", "Invalid vertex index. It",
              "Face has an invalid index", "Chunk is too large", "Chunk overflow"}) {
            if (damage.empty() && text.find(sign) != std::string_view::npos)
                damage = trimmed(text.substr(text.find(':') + 1));
        }
    }

    std::string damage; ///< The first sign of it.

private:
    static constexpr unsigned severities = Assimp::Logger::Warn | Assimp::Logger::Err;
    bool ownsLogger = Assimp::DefaultLogger::isNullLogger();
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

void warnOfUnusedParts(const aiScene& scene, const ModelFiles& files, ImportedModel& model) {
    if (scene.HasAnimations() || files.hasFbxKeys)
        model.warn("its animation is not played; export it as glTF for that");
    if (scene.HasLights()) model.warn("its lights are left out");
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        if (mesh->mNumAnimMeshes > 0) model.warn("its morph targets are left out; export it as glTF for those");
        const auto isLineOrPoint = [](const aiFace& face) { return face.mNumIndices < 3; };
        if (!mesh->HasFaces() || std::any_of(mesh->mFaces, mesh->mFaces + mesh->mNumFaces, isLineOrPoint)) {
            model.warn("its points and lines are not drawn");
        }
    }
}

[[noreturn]] void refuseWithAssimpError(std::string_view reason) {
    if (reason.starts_with("No suitable reader")) {
        refuse("it is damaged, or is not glTF, GLB, OBJ, COLLADA, 3DS, ASE, MD2, STL, PLY or FBX");
    }
    if (reason.find("bad_alloc") != std::string_view::npos) throw std::bad_alloc();
    refuse("it is damaged or of an unsupported kind: ", excerpt(trimmed(reason)));
}

} // namespace

ImportedModel importWithAssimp(const std::filesystem::path& path) {
    ImportedModel model;
    auto files = std::make_unique<ModelFiles>(path, model);
    const ModelFiles& disk = *files;

    DamageLog log; // NOLINT(misc-const-correctness): Assimp writes to it.
    Assimp::Importer importer;
    importer.SetIOHandler(files.release());
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    const aiScene* scene = importer.ReadFile(disk.name(), 0);
    if (scene == nullptr || scene->mRootNode == nullptr) refuseWithAssimpError(importer.GetErrorString());
    if (!log.damage.empty()) refuseWithAssimpError(log.damage);
    checkFaces(*scene);

    warnOfUnusedParts(*scene, disk, model);
    applyPlyFaces(const_cast<aiScene&>(*scene), disk.plyFaces);
    convertNodes({*scene, disk.extension()}, model);
    if (model.meshes.empty()) refuse("its scene has no triangles");
    return model;
}

} // namespace deuce::detail
