#include "models/assimp/model_files.hpp"

#include "base/ascii.hpp"
#include "models/isolation.hpp"
#include "models/referenced_path.hpp"
#include "models/sanitize/sanitize.hpp"
#include "models/text/decode.hpp"
#include "models/text/excerpt.hpp"
#include "models/text/scan.hpp"
#include "platform/read_file.hpp"
#include "resources/placeholder_check.hpp"

#include <assimp/MemoryIOWrapper.h>

#include <algorithm>

namespace deuce::detail {
namespace {

/// From the content where that has a signature, and otherwise from the name.
std::string extensionFor(const std::filesystem::path& path, std::string_view file) {
    std::string named = lowerCase(path.extension().string());
    if (named == ".stl") return named; // Its first 80 bytes are free text.
    const std::string start = decodeText(file.substr(0, 1024));
    if (start.starts_with("glTF")) return ".glb";
    if (start.starts_with("Kaydara FBX")) return ".fbx";
    if (start.starts_with("IDP2")) return ".md2";
    if (start.starts_with("ply\n") || start.starts_with("ply\r")) return ".ply";
    if (trimmed(start).starts_with('{') && (named == ".glb" || start.find("\"asset\"") != std::string::npos))
        return ".gltf";
    if (trimmed(start).starts_with('<') && start.find("<COLLADA") != std::string::npos) return ".dae";
    return named;
}

/// Assimp wants a byte after the last frame, where only some files have one.
std::string paddedMd2(const std::string& file) {
    ByteReader reader(asBytes(file), "MD2");
    reader.seek(64);
    reader.seek(reader.little(4));
    return file + '\0';
}

void checkGlbLength(std::string_view file) {
    ByteReader reader(asBytes(file), "GLB");
    reader.seek(8);
    reader.seek(reader.little(4));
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
    model.filesRead.push_back(path.string());
    const std::vector<std::uint8_t> bytes = readFile(path);
    refusePlaceholders(bytes);
    return std::string(asText(bytes));
}

std::string ModelFiles::sanitize(std::string file) {
    if (ownExtension == ".obj") {
        return sanitizeObj(
            file, [this](std::string_view name) { return findReferenced(folder, name).has_value(); },
            [this](std::string_view name) {
                model.warnings.push_back(message("cannot find its material file ", excerpt(name), " in or near ",
                                                 inQuotes(folder.string())));
            });
    }
    if (ownExtension == ".ply") return sanitizePly(file);
    if (ownExtension == ".stl") return sanitizeStl(file);
    if (ownExtension == ".ase") return sanitizeAse(file);
    if (ownExtension == ".dae") return sanitizeCollada(file);
    if (ownExtension == ".gltf") return decodeText(file);
    if (ownExtension == ".md2") return paddedMd2(file);
    if (ownExtension == ".glb") checkGlbLength(file);
    return file;
}

bool ModelFiles::Exists(const char* reference) const {
    return contents.contains(reference) || findReferenced(folder, reference).has_value();
}

Assimp::IOStream* ModelFiles::Open(const char* reference, const char* /*mode*/) {
    if (!contents.contains(reference)) {
        const auto found = findReferenced(folder, reference);
        if (!found) return nullptr;
        const bool isMtl = ownExtension == ".obj";
        try {
            contents[reference] = isMtl ? sanitizeMtl(read(*found)) : read(*found);
        } catch (const BadContent& cause) {
            const std::string problem = message("cannot read ", inQuotes(found->string()), ": ", cause.what());
            if (!isMtl) refuse(problem);
            model.warnings.push_back(problem);
            contents[reference] = "\n";
        }
    }
    const std::string& file = contents[reference];
    return new Assimp::MemoryIOStream(asBytes(file).data(), file.size());
}

void ModelFiles::Close(Assimp::IOStream* stream) { delete stream; }

} // namespace deuce::detail
