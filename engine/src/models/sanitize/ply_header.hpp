#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace deuce::detail {

struct PlyProperty {
    std::string_view name{};
    std::string_view type{};
    int countBytes = 0; ///< 0 unless it is a list.
    int valueBytes = 0;
    bool wanted = false;   ///< By Assimp.
    bool required = false; ///< Whether a number that is not finite is an error. If not, it becomes 0.
    bool perFace = false;  ///< Whether it goes into PlyFaces.
};

struct PlyElement {
    std::string_view name;
    std::uint64_t count = 0;
    std::vector<PlyProperty> properties{};

    [[nodiscard]] bool wanted() const { return name == "vertex" || name == "face"; }
};

struct PlyHeader {
    std::string text = "ply\n"; ///< As Assimp gets it.
    std::string_view format;
    std::vector<PlyElement> elements;
    std::vector<std::string> textureFiles;
    std::size_t lines = 1;
};

/// Leaves `file` at the data. Assimp loses its place in elements that it does not know, so they are dropped.
PlyHeader readPlyHeader(std::string_view& file);

/// Throws BadContent unless the word is a whole number that is not negative.
std::uint64_t plyCount(std::string_view word);

} // namespace deuce::detail
