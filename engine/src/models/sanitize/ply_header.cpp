#include "models/sanitize/ply_header.hpp"

#include "base/bytes.hpp"
#include "models/imported.hpp"
#include "models/text/excerpt.hpp"
#include "models/text/scan.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace deuce::detail {
namespace {

int plyTypeBytes(std::string_view type) {
    constexpr std::array<std::pair<std::string_view, int>, 10> types{{{"char", 1},
                                                                      {"int8", 1},
                                                                      {"short", 2},
                                                                      {"int16", 2},
                                                                      {"int", 4},
                                                                      {"int32", 4},
                                                                      {"float", 4},
                                                                      {"float32", 4},
                                                                      {"double", 8},
                                                                      {"float64", 8}}};
    for (const auto& [name, bytes] : types) {
        if (type.substr(type.starts_with('u') ? 1 : 0) == name) return bytes;
    }
    refuse("the PLY header has an unknown type, ", excerpt(type));
}

void readPlyProperty(PlyHeader& header, std::string_view line) {
    if (header.elements.empty()) refuse("the PLY header has a property before any element");
    PlyElement& element = header.elements.back();
    PlyProperty property;
    std::string_view valueType = takeWord(line);
    std::string types(valueType);
    if (types == "list") {
        const std::string_view countType = takeWord(line);
        valueType = takeWord(line);
        property.countBytes = std::min(plyTypeBytes(countType), 4);
        types += message(" ", countType, " ", valueType);
    }
    property.valueBytes = plyTypeBytes(valueType);
    const std::string_view name = takeWord(line);
    property.name = name;
    property.type = valueType;
    const bool list = property.countBytes != 0;
    if (element.name == "vertex" && !list) {
        property.required = name == "x" || name == "y" || name == "z";
        property.wanted = true;
    } else if (element.name == "face") {
        property.required = property.wanted = list && name.starts_with("vertex_ind");
        constexpr std::array<std::string_view, 8> scalars{"red", "green", "blue", "alpha",
                                                          "nx",  "ny",    "nz",   "texnumber"};
        property.perFace = list ? name == "texcoord" : std::find(scalars.begin(), scalars.end(), name) != scalars.end();
    }
    if (property.wanted) header.text += message("property ", types, " ", name, "\n");
    element.properties.push_back(property);
}

} // namespace

std::uint64_t plyCount(std::string_view word) {
    std::uint64_t count = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), count);
    if (error != std::errc() || end != word.data() + word.size()) {
        refuse("the PLY file has ", excerpt(word), " where a count should be");
    }
    return count;
}

PlyHeader readPlyHeader(std::string_view& file) {
    const std::size_t size = file.size();
    const std::string_view first = takeLine(file);
    if (trimmed(first) != "ply" && trimmed(first) != "PLY") refuse("it is not a PLY file, which starts with \"ply\"");
    const bool twoByteEndings = size - file.size() - first.size() == 2;
    PlyHeader header;
    for (;; ++header.lines) {
        if (file.empty()) refuse("the PLY file is truncated in its header");
        const std::string_view before = file;
        std::string_view line = takeLine(file);
        const std::size_t length = line.size();
        const std::string_view keyword = takeWord(line);
        if (keyword == "end_header") {
            if (!twoByteEndings) file = before.substr(std::min(before.size(), length + 1));
            break;
        }
        if (keyword == "format") {
            header.format = takeWord(line);
            header.text += message("format ", header.format, " 1.0\n");
        } else if (keyword == "comment" && trimmed(line).starts_with("TextureFile ")) {
            if (header.textureFiles.empty()) header.text += message("comment ", trimmed(line), "\n");
            takeWord(line);
            header.textureFiles.emplace_back(trimmed(line));
        } else if (keyword == "element") {
            const PlyElement& element =
                header.elements.emplace_back(PlyElement{takeWord(line), plyCount(takeWord(line))});
            if (element.name == "face" && element.count > maxModelTriangles) {
                refuse("it claims ", element.count, " faces, and the limit is ", maxModelTriangles, " triangles");
            }
            if (element.wanted()) header.text += message("element ", element.name, " ", element.count, "\n");
            // Binary data must not start with a byte of 10, which Assimp takes for more of the header's last line.
            if (element.name == "vertex" && header.format != "ascii") header.text += "property uchar padding\n";
        } else if (keyword == "property") {
            readPlyProperty(header, line);
        }
    }
    header.text += "end_header\n";
    return header;
}

} // namespace deuce::detail
