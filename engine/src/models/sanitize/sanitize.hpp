#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

// Assimp silently misreads much that exporters and editors write, and fills in what a truncated file lacks.
// Each function here rewrites a file in the plain form that Assimp reads correctly, or throws BadContent.

namespace deuce::detail {

/// Hears of each part of a file that is left out.
using WarningSink = std::function<void(std::string)>;

/// `exists` says whether an MTL file can be found, and `missing` is called for each that cannot.
std::string sanitizeObj(std::string_view file, const std::function<bool(std::string_view)>& exists,
                        const std::function<void(std::string_view)>& missing, const WarningSink& warn);

/// Assimp discards a texture's options, so they pass through it as part of the texture's name: see parseMtlMap.
std::string sanitizeMtl(std::string_view file, const WarningSink& warn);

struct MtlMap {
    std::string file{};
    glm::vec2 scale{1};
    glm::vec2 offset{0};
    float bumpMultiplier = 1;
    bool clamp = false;
};

/// Reads the name that Assimp gives for a texture of a sanitized MTL file.
MtlMap parseMtlMap(std::string_view name);

struct PlyFace {
    glm::vec4 color{1};
    glm::vec3 normal{0};
    std::uint32_t texture = 0;
    std::uint32_t uvCount = 0; ///< Two numbers for each corner.
    std::size_t firstUv = 0;
};

/// What a PLY file gives for each face. Assimp drops it, or smears it over the shared vertices.
struct PlyFaces {
    std::vector<PlyFace> faces; ///< Empty if the file gives nothing but their corners.
    std::vector<float> uvs;
    std::vector<std::string> textureFiles;
    bool hasColors = false;
};

std::string sanitizePly(std::string_view file, PlyFaces& faces, const WarningSink& warn);
std::string sanitizeStl(std::string_view file);
std::string sanitizeAse(std::string_view file);
std::string sanitizeCollada(std::string_view file);

} // namespace deuce::detail
