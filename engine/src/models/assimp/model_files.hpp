#pragma once

#include "models/imported.hpp"
#include "models/sanitize/sanitize.hpp"

#include <assimp/IOSystem.hpp>

#include <map>

namespace deuce::detail {

/// What Assimp sees as the disk: a model and the files that it names, each found wherever it lies and sanitized.
class ModelFiles : public Assimp::IOSystem {
public:
    /// Reads the model, or throws BadContent. What it reads and misses is noted in `model`.
    ModelFiles(const std::filesystem::path& path, ImportedModel& model);

    /// The name to ask Assimp for.
    [[nodiscard]] const std::string& name() const { return ownName; }
    /// The usual extension for the model's content, in small letters, such as ".glb".
    [[nodiscard]] const std::string& extension() const { return ownExtension; }

    bool Exists(const char* reference) const override;
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* reference, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

    PlyFaces plyFaces;
    bool hasFbxKeys = false;

private:
    std::string read(const std::filesystem::path& path);
    std::string sanitize(std::string file);

    ImportedModel& model;
    std::filesystem::path folder;
    std::string ownName;
    std::string ownExtension;
    std::map<std::string, std::string> contents;
    std::size_t bytesRead = 0;
};

} // namespace deuce::detail
