#include "models/assimp/isolation.hpp"
#include "models/gltf/import.hpp"
#include "models/md2.hpp"
#include "models/model_format.hpp"
#include "platform/read_file.hpp"
#include "resources/placeholder_check.hpp"

namespace deuce::detail {

ImportedModel importModel(const std::filesystem::path& path) {
    std::error_code ignored;
    // A pipe can be read only once, so it goes by its name.
    const std::vector<std::uint8_t> start = std::filesystem::is_regular_file(path, ignored)
                                                ? readFile(path, formatSignatureBytes)
                                                : std::vector<std::uint8_t>();
    const std::string extension = extensionFor(path, asText(start));
    if (extension == ".gltf" || extension == ".glb" || extension == ".md2") {
        const std::vector<std::uint8_t> file = readFile(path);
        refusePlaceholders(file);
        if (extension == ".md2") return importMd2(path, file);
        if (std::optional<ImportedModel> model = importGltf(path, file)) return std::move(*model);
    }
    return importInIsolation(path);
}

} // namespace deuce::detail
