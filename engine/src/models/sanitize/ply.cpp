#include "base/bytes.hpp"
#include "base/compiler.hpp"
#include "models/sanitize/number.hpp"
#include "models/sanitize/ply_header.hpp"
#include "models/sanitize/sanitize.hpp"
#include "models/text/decode.hpp"
#include "models/text/excerpt.hpp"
#include "models/text/scan.hpp"

#include <algorithm>

namespace deuce::detail {
namespace {

[[noreturn]] void refuseShortPly(const PlyElement& element, std::uint64_t present) {
    refuse("the PLY file is truncated: it has ", present, " of ", element.count, " ", excerpt(element.name),
           " records");
}

bool isPlyFloat(const PlyProperty& property) { return property.type.starts_with("float") || property.type == "double"; }

/// Adds a value to the last face.
void keepFaceValue(PlyFaces& faces, const PlyProperty& property, float value) {
    PlyFace& face = faces.faces.back();
    const std::string_view name = property.name;
    if (name == "texcoord") {
        if (face.uvCount++ == 0) face.firstUv = faces.uvs.size();
        faces.uvs.push_back(value);
    } else if (name == "texnumber") {
        face.texture = value >= 0 && value < 1e6F ? static_cast<std::uint32_t>(value) : ~0U;
    } else if (name.starts_with('n')) {
        face.normal[name[1] - 'x'] = value;
    } else {
        const float full = property.valueBytes == 2 ? 65535 : 255;
        face.color[static_cast<int>(std::string_view("rgba").find(name[0]))] =
            isPlyFloat(property) ? value : value / full;
        faces.hasColors = true;
    }
}

float binaryPlyValue(ByteReader& reader, const PlyProperty& property, bool highFirst) {
    std::uint64_t bits = 0;
    for (int at = 0; at < property.valueBytes; ++at)
        bits |= std::uint64_t{reader.byte()} << (8 * (highFirst ? property.valueBytes - 1 - at : at));
    if (property.valueBytes == 8) return static_cast<float>(std::clamp(bitCast<double>(bits), -1e30, 1e30));
    if (isPlyFloat(property)) return bitCast<float>(static_cast<std::uint32_t>(bits));
    const std::uint64_t sign = property.type.starts_with('u') ? 0 : std::uint64_t{1} << (8 * property.valueBytes - 1);
    return static_cast<float>(static_cast<std::int64_t>(bits ^ sign) - static_cast<std::int64_t>(sign));
}

/// Copies what Assimp wants of each record to `output`, and keeps what is per face.
struct PlyRecordCopier {
    std::string_view data;
    std::size_t line;
    std::string& output;
    PlyFaces& faces;

    void copyText(const PlyElement& element, std::uint64_t record) {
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
            for (std::uint64_t value = 0; value < count; ++value) copyWord(property, next());
        }
        if (element.wanted()) output += '\n';
    }

    void copyWord(const PlyProperty& property, std::string_view word) {
        if (property.perFace) keepFaceValue(faces, property, parseNumber(word).value_or(0));
        // Each spelling of NaN and infinity has an n.
        const bool unknown = !property.required && word.find_first_of("nN") != std::string_view::npos;
        if (property.wanted) appendNumber(output, unknown ? "0" : word, line);
    }

    void copyBinary(const PlyElement& element, std::uint64_t record, bool highFirst) {
        if (element.name == "vertex") output += '\0';
        for (const PlyProperty& property : element.properties) {
            ByteReader reader(asBytes(data), "PLY");
            std::uint64_t count = 1;
            if (property.countBytes != 0 && !data.empty()) {
                count = highFirst ? reader.big(property.countBytes) : reader.little(property.countBytes);
            }
            const std::uint64_t bytes = property.countBytes + count * property.valueBytes;
            if (bytes > data.size()) refuseShortPly(element, record);
            if (property.wanted) output += data.substr(0, static_cast<std::size_t>(bytes));
            for (std::uint64_t value = 0; property.perFace && value < count; ++value)
                keepFaceValue(faces, property, binaryPlyValue(reader, property, highFirst));
            data.remove_prefix(static_cast<std::size_t>(bytes));
        }
    }
};

} // namespace

std::string sanitizePly(std::string_view file, PlyFaces& faces, const WarningSink& warn) {
    std::string utf8;
    if (!file.starts_with("ply")) file = utf8 = decodeText(file);
    PlyHeader header = readPlyHeader(file);
    const bool highFirst = header.format == "binary_big_endian";
    const bool binary = highFirst || header.format == "binary_little_endian";
    if (!binary && header.format != "ascii") refuse("the PLY header has an unknown format, ", excerpt(header.format));
    faces.textureFiles = header.textureFiles;
    PlyRecordCopier copier{file, header.lines + 2, header.text, faces};
    for (const PlyElement& element : header.elements) {
        if (element.properties.empty() || element.count == 0) continue;
        if (element.name == "edge" || element.name == "tristrips" || element.name == "material") {
            warn(message("its ", excerpt(element.name), " records are left out"));
        }
        const bool perFace = std::any_of(element.properties.begin(), element.properties.end(),
                                         [](const PlyProperty& property) { return property.perFace; });
        for (std::uint64_t record = 0; record < element.count; ++record) {
            if (perFace) faces.faces.emplace_back();
            binary ? copier.copyBinary(element, record, highFirst) : copier.copyText(element, record);
        }
    }
    return std::move(header.text);
}

} // namespace deuce::detail
