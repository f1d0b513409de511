#include "base/ascii.hpp"
#include "models/prepared.hpp"
#include "models/referenced_path.hpp"
#include "models/text/excerpt.hpp"
#include "platform/read_file.hpp"
#include "resources/pictures/formats.hpp"

#include <algorithm>
#include <set>

namespace deuce::detail {
namespace {

namespace fs = std::filesystem;

/// The name, and before it the names of converted copies if its format is one that cannot be read.
std::vector<std::string> namesToTry(const ImportedTexture& texture) {
    const std::array<std::string, 7> readable{".png", ".jpg", ".jpeg", ".webp", ".tga", ".bmp", ".gif"};
    const std::string extension = fs::path(texture.name).extension().string();
    std::vector<std::string> names;
    if (std::find(readable.begin(), readable.end(), lowerCase(extension)) == readable.end()) {
        for (const std::string& other : readable)
            names.push_back(fs::path(texture.name).replace_extension(other).string());
    }
    if (!texture.optional) names.push_back(texture.name);
    return names;
}

std::optional<fs::path> findTexture(const ImportedTexture& texture, const std::vector<fs::path>& folders) {
    for (const std::string& name : namesToTry(texture)) {
        for (const fs::path& folder : folders) {
            if (auto found = findReferenced(folder, name)) return found;
        }
    }
    return std::nullopt;
}

Bitmap loadTexture(ImportedTexture texture, const std::vector<fs::path>& folders, PreparedModel& model) {
    try {
        if (texture.size != Size{}) return BitmapAccess::adopt(texture.size, std::move(texture.bytes));
        if (texture.bytes.empty()) {
            const auto found = findTexture(texture, folders);
            if (!found && texture.optional) return {};
            if (!found) refuse("it is not in or near ", inQuotes(folders.back().string()));
            model.files.push_back(*found);
            texture.bytes = readFile(*found);
        }
        Pixels picture = readPicture(texture.bytes);
        return BitmapAccess::adopt(picture.size, std::move(picture.rgba));
    } catch (const Error& cause) {
        model.warnings.push_back(message("cannot load its texture ", excerpt(texture.name), ": ", cause.what()));
        return {};
    }
}

Bitmap withoutAlpha(const Bitmap& bitmap) {
    if (!isTranslucent(bitmap)) return bitmap;
    std::vector<std::uint8_t> rgba(bitmap.rgba().begin(), bitmap.rgba().end());
    for (std::size_t at = 3; at < rgba.size(); at += 4) rgba[at] = 255;
    return BitmapAccess::adopt({bitmap.width(), bitmap.height()}, std::move(rgba));
}

/// Where textures may be: beside an MTL file, in the folder that FBX exporters fill, and last beside the model.
std::vector<fs::path> textureFolders(const std::vector<fs::path>& files) {
    const fs::path own = files.front().parent_path();
    std::set<fs::path> others;
    for (const fs::path& file : files) others.insert(file.parent_path());
    if (lowerCase(files.front().extension().string()) == ".fbx")
        others.insert(fs::path(files.front()).replace_extension(".fbm"));
    others.erase(own);
    std::vector<fs::path> folders(others.begin(), others.end());
    folders.push_back(own);
    return folders;
}

} // namespace

PreparedModel prepareModel(ImportedModel imported) {
    PreparedModel model{std::make_shared<const std::vector<ImportedNode>>(std::move(imported.nodes)),
                        {},
                        {imported.filesRead.begin(), imported.filesRead.end()},
                        std::move(imported.warnings)};
    const std::vector<fs::path> folders = textureFolders(model.files);
    std::vector<Bitmap> bitmaps;
    for (ImportedTexture& texture : imported.textures)
        bitmaps.push_back(loadTexture(std::move(texture), folders, model));
    std::vector<Bitmap> opaqueBitmaps(bitmaps.size());

    for (ImportedMesh& mesh : imported.meshes) {
        const ImportedMaterial& original = mesh.material;
        Material material{.color = original.color,
                          .lit = original.lit,
                          .twoSided = original.twoSided,
                          .emissive = original.emissive,
                          .filter = original.nearest ? Filter::Nearest : Filter::Smooth,
                          .alphaCutoff = original.alphaCutoff};
        if (original.texture != noIndex) {
            Bitmap& opaque = opaqueBitmaps[original.texture];
            if (original.ignoresAlpha && opaque.empty()) opaque = withoutAlpha(bitmaps[original.texture]);
            material.bitmap = original.ignoresAlpha ? opaque : bitmaps[original.texture];
            if (material.bitmap.empty()) material.color = original.fallbackColor;
        }
        model.meshes.push_back({internGeometry(std::move(mesh.geometry)), material});
    }
    return model;
}

} // namespace deuce::detail
