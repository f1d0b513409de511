#include "models/model_textures.hpp"

#include "base/ascii.hpp"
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

} // namespace

// Textures may be beside an MTL file, in the folder that FBX exporters fill, and last beside the model.
ModelTextures::ModelTextures(const fs::path& path, ImportedModel& model) : model(model) {
    std::set<fs::path> others;
    for (const std::string& file : model.filesRead) others.insert(fs::path(file).parent_path());
    if (lowerCase(path.extension().string()) == ".fbx") others.insert(fs::path(path).replace_extension(".fbm"));
    others.erase(path.parent_path());
    folders.assign(others.begin(), others.end());
    folders.push_back(path.parent_path());
}

Bitmap ModelTextures::get(const ImportedMap& map, bool holdsColors) {
    if (!map) return {};
    const bool appliesProfile = holdsColors && model.appliesColorProfiles;
    const auto [entry, isNew] = bitmaps.try_emplace({map.texture, appliesProfile});
    if (isNew) entry->second = load(model.textures[map.texture], appliesProfile);
    return entry->second;
}

Bitmap ModelTextures::load(const ImportedTexture& texture, bool appliesProfile) {
    try {
        if (texture.size != Size{}) return {texture.size, texture.bytes};
        std::vector<std::uint8_t> file;
        if (!texture.embedded) {
            const auto found = findTexture(texture, folders);
            if (!found && texture.optional) return {};
            if (!found) refuse("it is not in or near ", inQuotes(folders.back().string()));
            model.filesRead.push_back(found->string());
            file = readFile(*found);
        }
        Pixels picture = readPicture(texture.embedded ? texture.bytes : file,
                                     appliesProfile ? ColorProfile::Apply : ColorProfile::Ignore);
        return BitmapAccess::adopt(picture.size, std::move(picture.rgba));
    } catch (const Error& cause) {
        model.missesFiles |= !texture.embedded;
        model.warn(message("cannot load its texture ", excerpt(texture.name), ": ", cause.what()));
        return {};
    }
}

} // namespace deuce::detail
