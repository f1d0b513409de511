#include "models/model_format.hpp"

#include "base/ascii.hpp"
#include "models/text/decode.hpp"
#include "models/text/scan.hpp"

namespace deuce::detail {

std::string extensionFor(const std::filesystem::path& path, std::string_view file) {
    std::string named = lowerCase(path.extension().string());
    if (named == ".stl") return named; // Its first 80 bytes are free text.
    const std::string start = decodeText(file.substr(0, formatSignatureBytes));
    if (start.starts_with("glTF")) return ".glb";
    if (start.starts_with("Kaydara FBX")) return ".fbx";
    if (start.starts_with("IDP2")) return ".md2";
    if (start.starts_with("ply\n") || start.starts_with("ply\r")) return ".ply";
    if (trimmed(start).starts_with('{') && (named == ".glb" || start.find("\"asset\"") != std::string::npos))
        return ".gltf";
    if (trimmed(start).starts_with('<') && start.find("<COLLADA") != std::string::npos) return ".dae";
    return named;
}

} // namespace deuce::detail
