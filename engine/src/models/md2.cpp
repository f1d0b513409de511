#include "models/md2.hpp"

#include "base/argument_check.hpp"
#include "base/compiler.hpp"
#include "models/memory_budget.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <numbers>

namespace deuce::detail {
namespace {

struct Md2Header {
    explicit Md2Header(ByteReader& reader) {
        if (!hasAt(reader.take(8), 0, "IDP2")) refuse("it is not an MD2 file, which starts with \"IDP2\"");
        for (std::uint32_t* field : {&skinWidth, &skinHeight, &frameBytes, &skins, &points, &uvs, &triangles, &commands,
                                     &frames, &skinsAt, &uvsAt, &trianglesAt, &framesAt, &commandsAt, &end}) {
            *field = reader.little(4);
        }
        reader.seek(end);
        if (frames == 0 || triangles == 0) refuse("it has no triangles");
        if (triangles > maxModelTriangles)
            refuse("it claims ", triangles, " triangles, and the limit is ", maxModelTriangles);
    }

    std::uint32_t skinWidth = 0, skinHeight = 0, frameBytes = 0;
    std::uint32_t skins = 0, points = 0, uvs = 0, triangles = 0, commands = 0, frames = 0;
    std::uint32_t skinsAt = 0, uvsAt = 0, trianglesAt = 0, framesAt = 0, commandsAt = 0, end = 0;
};

struct Md2Frame {
    std::string name;
    std::vector<glm::vec3> positions; ///< By vertex of the geometry.
    std::vector<glm::vec3> normals;
};

std::string md2Name(Bytes field) { return std::string(asText(field).substr(0, asText(field).find('\0'))); }

/// Makes a vertex for each pair of a point and a UV. Returns each vertex's point.
std::vector<std::uint32_t> readMd2Triangles(ByteReader reader, const Md2Header& header, Geometry& geometry) {
    ByteReader uvs = reader;
    const glm::vec2 skinSize(std::max(header.skinWidth, 1U), std::max(header.skinHeight, 1U));
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> vertices;
    std::vector<std::uint32_t> points;
    reader.seek(header.trianglesAt);
    for (std::uint32_t triangle = 0; triangle < header.triangles; ++triangle) {
        std::array<std::uint32_t, 6> indices{};
        for (std::uint32_t& index : indices) index = reader.little(2);
        for (const std::size_t corner : {2, 1, 0}) { // The file's corners run clockwise.
            const std::uint32_t point = indices[corner];
            if (point >= header.points) refuse("a face uses index ", point, " of ", header.points, " vertices");
            const auto [entry, isNew] =
                vertices.try_emplace({point, indices[3 + corner]}, static_cast<std::uint32_t>(points.size()));
            geometry.indices.push_back(entry->second);
            if (!isNew) continue;
            points.push_back(point);
            Vertex& vertex = geometry.vertices.emplace_back();
            if (header.uvs == 0) continue;
            uvs.seek(header.uvsAt + std::uint64_t{4} * std::min(indices[3 + corner], header.uvs - 1));
            for (const int axis : {0, 1})
                vertex.uv[axis] = static_cast<float>(static_cast<std::int16_t>(uvs.little(2))) / skinSize[axis];
        }
    }
    return points;
}

/// The normals are computed, which is finer than the file's choice of 162 directions.
Md2Frame readMd2Frame(ByteReader reader, const Md2Header& header, std::uint32_t index, const Geometry& geometry,
                      const std::vector<std::uint32_t>& points) {
    const std::uint64_t pointBytes = std::uint64_t{4} * header.points;
    reader.seek(header.framesAt + index * std::max<std::uint64_t>(header.frameBytes, 40 + pointBytes));
    std::array<glm::vec3, 2> scaleAndShift{};
    for (int at = 0; at < 6; ++at) scaleAndShift[at / 3][at % 3] = bitCast<float>(reader.little(4));
    Md2Frame frame{md2Name(reader.take(16)), {}, {}};
    const Bytes packed = reader.take(pointBytes);
    for (const std::size_t point : points) {
        const glm::vec3 steps(packed[4 * point], packed[4 * point + 1], packed[4 * point + 2]);
        frame.positions.push_back(mirrorZ(steps * scaleAndShift[0] + scaleAndShift[1]));
        if (!ArgumentCheck::isFinite(frame.positions.back()))
            refuse("frame ", index, " has a vertex at ", frame.positions.back());
    }
    std::vector<glm::dvec3> sums(header.points);
    for (std::size_t first = 0; first < geometry.indices.size(); first += 3) {
        const auto corner = [&](std::size_t at) { return glm::dvec3(frame.positions[geometry.indices[first + at]]); };
        const glm::dvec3 normal = glm::cross(corner(2) - corner(0), corner(1) - corner(0));
        for (const std::size_t at : {0, 1, 2}) sums[points[geometry.indices[first + at]]] += normal;
    }
    for (const std::uint32_t point : points)
        frame.normals.emplace_back(glm::length(sums[point]) > 0 ? glm::normalize(sums[point]) : glm::dvec3(0, 1, 0));
    return frame;
}

/// A frame's name is its clip's and then a number, as in "run3". In "pain204" the clip is "pain2".
std::vector<std::string> md2ClipNames(const std::vector<std::string>& frames) {
    std::vector<std::string> clips;
    for (std::size_t first = 0, end = 0; first < frames.size(); first = end) {
        const auto stemOf = [&](std::size_t frame) {
            return frames[frame].substr(0, frames[frame].find_last_not_of("0123456789") + 1);
        };
        const std::string stem = stemOf(first);
        while (end < frames.size() && stemOf(end) == stem) ++end;
        const bool inHundreds = frames[first] == stem + "101";
        for (std::size_t frame = first; frame < end; ++frame) {
            clips.push_back(inHundreds ? frames[frame].substr(0, stem.size() + 1)
                                       : stem.substr(0, stem.find_last_not_of("_-. ") + 1));
        }
    }
    return clips;
}

/// `names` has each frame's clip.
ClipSet md2Clips(const std::vector<std::string>& names) {
    constexpr float framesPerSecond = 10; // As in Quake II.
    ClipSet set{{{AnimatedProperty::MorphWeights, {0}, std::vector<float>(names.size())}}, {}};
    for (std::size_t first = 0, end = 0; first < names.size(); first = end) {
        while (end < names.size() && names[end] == names[first]) ++end;
        const std::size_t count = end - first;
        AnimationChannel channel{0, KeyInterpolation::Linear, {}, std::vector<float>((count + 1) * names.size())};
        for (std::size_t key = 0; key <= count; ++key) { // The last key leads a loop back to the first frame.
            channel.times.push_back(static_cast<float>(key) / framesPerSecond);
            channel.values[key * names.size() + first + key % count] = 1;
        }
        set.clips.push_back({names[first], {channel}, channel.times[count - 1], channel.times[count]});
    }
    makeNamesUnique(set.clips);
    return set;
}

} // namespace

ImportedModel importMd2(const std::filesystem::path& path, Bytes file) {
    ByteReader reader(file, "MD2");
    const Md2Header header(reader);
    ImportedModel model;
    ImportedMesh& mesh = model.meshes.emplace_back();
    Geometry& geometry = mesh.geometry;
    const std::vector<std::uint32_t> points = readMd2Triangles(reader, header, geometry);
    MemoryBudget budget;
    budget.allowFor(file.size());
    budget.spend(header.frames,
                 24 * (std::uint64_t{points.size()} + header.triangles) + std::uint64_t{8} * header.frames);

    std::vector<std::string> names;
    for (std::uint32_t index = 0; index < header.frames; ++index) {
        Md2Frame frame = readMd2Frame(reader, header, index, geometry, points);
        for (std::size_t at = 0; at < points.size(); ++at) {
            Vertex& vertex = geometry.vertices[at];
            if (index == 0) vertex = {frame.positions[at], frame.normals[at], vertex.uv};
            frame.positions[at] -= vertex.position;
            frame.normals[at] -= vertex.normal;
        }
        names.push_back(frame.name);
        if (header.frames > 1) geometry.morphTargets.push_back({std::move(frame.positions), std::move(frame.normals)});
    }
    if (header.frames > 1) {
        model.animations = md2Clips(md2ClipNames(names));
        model.deformations.push_back({.node = 0, .weights = std::vector<float>(header.frames)});
    }

    if (header.skins > 0) reader.seek(header.skinsAt);
    const std::string skin = header.skins > 0 ? md2Name(reader.take(64)) : "";
    model.textures.push_back({.name = skin.empty() ? path.filename().string() : skin, .optional = skin.empty()});
    mesh.material.map(MapSlot::Base).texture = 0;
    if (skin.empty()) mesh.material.fallbackColor = {0.6F, 0.6F, 0.6F};
    constexpr float halfRoot2 = std::numbers::sqrt2_v<float> / 2;
    model.addNode({.pose = {.rotation = {halfRoot2, halfRoot2, 0, 0}}, .mesh = 0}); // Stands z up.
    return model;
}

} // namespace deuce::detail
