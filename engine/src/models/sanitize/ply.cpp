#include "base/bytes.hpp"
#include "models/imported.hpp"
#include "models/sanitize/number.hpp"
#include "models/sanitize/sanitize.hpp"
#include "models/text/decode.hpp"
#include "models/text/excerpt.hpp"
#include "models/text/scan.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace deuce::detail {
namespace {

struct PlyProperty {
    int countBytes = 0; ///< 0 unless it is a list.
    int valueBytes = 0;
    bool wanted = true;
};

struct PlyElement {
    std::string_view name;
    std::uint64_t count = 0;
    std::vector<PlyProperty> properties{};

    [[nodiscard]] bool wanted() const { return name == "vertex" || name == "face"; }
};

struct PlyHeader {
    std::string text = "ply\n";
    std::string_view format;
    std::vector<PlyElement> elements;
    std::size_t lines = 1;
};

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

std::uint64_t plyCount(std::string_view word) {
    std::uint64_t count = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), count);
    if (error != std::errc() || end != word.data() + word.size()) {
        refuse("the PLY file has ", excerpt(word), " where a count should be");
    }
    return count;
}

void readPlyProperty(PlyHeader& header, std::string_view line) {
    if (header.elements.empty()) refuse("the PLY header has a property before any element");
    PlyElement& element = header.elements.back();
    PlyProperty property;
    std::string types(takeWord(line));
    std::string_view valueType = types;
    if (types == "list") {
        const std::string_view countType = takeWord(line);
        valueType = takeWord(line);
        property.countBytes = std::min(plyTypeBytes(countType), 4);
        types += message(" ", countType, " ", valueType);
    }
    property.valueBytes = plyTypeBytes(valueType);
    const std::string_view name = takeWord(line);
    const bool usualList = name.starts_with("vertex_ind") || name == "texcoord";
    property.wanted = element.wanted() && (property.countBytes == 0 || usualList);
    if (property.wanted) header.text += message("property ", types, " ", name, "\n");
    element.properties.push_back(property);
}

/// Leaves `file` at the data. Assimp loses its place in elements that it does not know, so they are dropped.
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
            header.text += message("comment ", trimmed(line), "\n");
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

[[noreturn]] void refuseShortPly(const PlyElement& element, std::uint64_t present) {
    refuse("the PLY file is truncated: it has ", present, " of ", element.count, " ", excerpt(element.name),
           " records");
}

void copyTextRecords(std::string_view& data, const PlyElement& element, std::size_t& line, std::string& output) {
    for (std::uint64_t record = 0; record < element.count; ++record) {
        const auto next = [&] {
            const char* start = data.data();
            const std::string_view word = takeWord(data);
            line += std::count(start, word.data(), '\n');
            if (word.empty()) refuseShortPly(element, record);
            return word;
        };
        for (const PlyProperty& property : element.properties) {
            const std::uint64_t count = property.countBytes == 0 ? 1 : plyCount(next());
            if (property.wanted && property.countBytes != 0) output += message(" ", count);
            for (std::uint64_t value = 0; value < count; ++value) {
                const std::string_view word = next();
                if (property.wanted) appendNumber(output, word, line);
            }
        }
        if (element.wanted()) output += '\n';
    }
}

void copyBinaryRecords(std::string_view& data, const PlyElement& element, bool highFirst, std::string& output) {
    for (std::uint64_t record = 0; record < element.count; ++record) {
        if (element.name == "vertex") output += '\0';
        for (const PlyProperty& property : element.properties) {
            ByteReader reader(asBytes(data), "PLY");
            std::uint64_t count = 1;
            if (property.countBytes != 0 && !data.empty()) {
                count = highFirst ? reader.big(property.countBytes) : reader.little(property.countBytes);
            }
            const std::uint64_t bytes = property.countBytes + count * property.valueBytes;
            if (bytes > data.size()) refuseShortPly(element, record);
            if (property.wanted) output += data.substr(0, bytes);
            data.remove_prefix(bytes);
        }
    }
}

} // namespace

std::string sanitizePly(std::string_view file) {
    std::string utf8;
    if (!file.starts_with("ply")) file = utf8 = decodeText(file);
    PlyHeader header = readPlyHeader(file);
    const bool highFirst = header.format == "binary_big_endian";
    const bool binary = highFirst || header.format == "binary_little_endian";
    if (!binary && header.format != "ascii") refuse("the PLY header has an unknown format, ", excerpt(header.format));
    std::size_t line = header.lines + 2;
    for (const PlyElement& element : header.elements) {
        if (element.properties.empty()) continue;
        if (binary) {
            copyBinaryRecords(file, element, highFirst, header.text);
        } else {
            copyTextRecords(file, element, line, header.text);
        }
    }
    return std::move(header.text);
}

} // namespace deuce::detail
