#include "models/assimp/model_files.hpp"

#include "models/assimp/isolation.hpp"
#include "models/model_format.hpp"
#include "models/referenced_path.hpp"
#include "models/sanitize/sanitize.hpp"
#include "models/text/excerpt.hpp"
#include "models/text/scan.hpp"
#include "platform/read_file.hpp"
#include "resources/placeholder_check.hpp"

#include <assimp/MemoryIOWrapper.h>

#include <algorithm>
#include <charconv>

namespace deuce::detail {
namespace {

/// Assimp reads the layout that came with FBX 7.1, and no older one.
void checkFbxVersion(std::string_view file) {
    constexpr std::uint32_t minVersion = 7100;
    std::uint32_t version = minVersion;
    if (file.starts_with("Kaydara FBX")) {
        ByteReader reader(asBytes(file), "FBX");
        reader.seek(23);
        version = reader.little(4);
    } else if (const std::size_t at = file.find("FBXVersion:"); at != std::string_view::npos) {
        std::string_view rest = file.substr(at + 11);
        const std::string_view digits = takeWord(rest);
        std::from_chars(digits.data(), digits.data() + digits.size(), version);
    }
    if (version >= minVersion) return;
    refuse("it is FBX ", version / 1000, ".", version / 100 % 10,
           ", and only FBX 7.1 (2011) and later is read; export it again in a newer version, or as glTF");
}

} // namespace

ModelFiles::ModelFiles(const std::filesystem::path& path, ImportedModel& model)
    : model(model), folder(path.parent_path()) {
    std::string file = read(path);
    ownExtension = extensionFor(path, file);
    ownName = path.stem().string() + ownExtension;
    std::replace(ownName.begin(), ownName.end(), '\\', '_');
    contents[ownName] = sanitize(std::move(file));
}

std::string ModelFiles::read(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    allowWorkFor(bytesRead += error ? 0 : size);
    const std::vector<std::uint8_t> bytes = readFile(path);
    refusePlaceholders(bytes);
    return std::string(asText(bytes));
}

std::string ModelFiles::sanitize(std::string file) {
    const auto warn = [this](std::string text) { model.warn(std::move(text)); };
    if (ownExtension == ".obj") {
        const auto exists = [this](std::string_view name) { return findReferenced(folder, name).has_value(); };
        const auto missing = [this](std::string_view name) {
            model.missesFiles = true;
            model.warn(
                message("cannot find its material file ", excerpt(name), " in or near ", inQuotes(folder.string())));
        };
        return sanitizeObj(file, exists, missing, warn);
    }
    if (ownExtension == ".ply") return sanitizePly(file, plyFaces, warn);
    if (ownExtension == ".stl") return sanitizeStl(file);
    if (ownExtension == ".ase") return sanitizeAse(file);
    if (ownExtension == ".dae") return sanitizeCollada(file);
    if (ownExtension == ".fbx") {
        checkFbxVersion(file);
        // Assimp is told to skip FBX's animation, so it cannot report that there is some.
        hasFbxKeys = file.find("KeyValueFloat") != std::string::npos;
    }
    return file;
}

bool ModelFiles::Exists(const char* reference) const {
    return contents.contains(reference) || findReferenced(folder, reference).has_value();
}

Assimp::IOStream* ModelFiles::Open(const char* reference, const char* /*mode*/) {
    if (!contents.contains(reference)) {
        const auto found = findReferenced(folder, reference);
        if (!found) return nullptr;
        model.filesRead.push_back(found->string());
        const bool isMtl = ownExtension == ".obj";
        try {
            contents[reference] =
                isMtl ? sanitizeMtl(read(*found), [this](std::string text) { model.warn(std::move(text)); })
                      : read(*found);
        } catch (const BadContent& cause) {
            const std::string problem = message("cannot read ", inQuotes(found->string()), ": ", cause.what());
            if (!isMtl) refuse(problem);
            model.missesFiles = true;
            model.warn(problem);
            contents[reference] = "\n";
        }
    }
    const std::string& file = contents[reference];
    return new Assimp::MemoryIOStream(asBytes(file).data(), file.size());
}

void ModelFiles::Close(Assimp::IOStream* stream) { delete stream; }

} // namespace deuce::detail
