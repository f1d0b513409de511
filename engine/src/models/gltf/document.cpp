#include "models/gltf/document.hpp"

#include "models/gltf/extensions.hpp"
#include "models/imported.hpp"
#include "models/text/decode.hpp"
#include "models/text/excerpt.hpp"
#include "models/text/scan.hpp"

#include <nlohmann/json.hpp>
#include <utf8.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>

namespace deuce::detail {
namespace {

using Json = nlohmann::json;

/// Returns the JSON chunk.
Bytes readGlbChunks(Bytes file, GltfDocument& document) {
    ByteReader header(file, "GLB");
    header.seek(8);
    const std::uint32_t length = header.little(4);
    header.seek(0);
    ByteReader reader(header.take(length), "GLB");
    reader.seek(12);
    Bytes json;
    do {
        const std::uint32_t size = reader.little(4);
        const Bytes type = reader.take(4);
        const Bytes content = reader.take(size);
        if (json.empty() && asText(type) == "JSON") json = content;
        if (document.binaryChunk.empty() && hasAt(type, 0, "BIN")) document.binaryChunk = content;
        // Some exporters leave a chunk's padding out of its length.
        const std::size_t aligned = (reader.position() + 3) / 4 * 4;
        if (hasAt(file.first(length), aligned + 4, "BIN")) reader.seek(aligned);
    } while (document.binaryChunk.empty() && reader.rest().size() >= 8);
    return json;
}

Json parseGltfJson(std::string_view file) {
    const std::string text = decodeText(file);
    std::string valid; // A name in another encoding is no reason to refuse the model.
    valid.reserve(text.size());
    utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
    try {
        return Json::parse(valid, nullptr, true, true);
    } catch (const Json::exception& error) {
        const std::string_view reason = error.what();
        refuse("its JSON is damaged or truncated: ", excerpt(reason.substr(reason.find(' ') + 1)));
    }
}

/// The least value of a member that must be a whole number. Exporters write -1 for an index that they leave out.
std::optional<int> minimumOfWholeMember(const std::string& key) {
    static const std::set<std::string> sizes{"byteLength",    "byteOffset", "byteStride",
                                             "componentType", "count",      "texCoord"};
    static const std::set<std::string> indices{
        "attributes", "buffer",   "bufferView", "children", "index", "indices", "input",  "inverseBindMatrices",
        "joints",     "material", "mesh",       "mode",     "node",  "nodes",   "output", "sampler",
        "scene",      "skin",     "source",     "targets"};
    if (sizes.contains(key)) return 0;
    return indices.contains(key) ? std::optional(-1) : std::nullopt;
}

void checkWholeNumber(Json& value, const std::string& key, int minimum) {
    if (key == "mode" && value.is_string()) return; // As EXT_meshopt_compression has it.
    const double number = value.is_number() ? value.get<double>() : std::nan("");
    if (!(number >= minimum && number <= std::numeric_limits<int>::max() && number == std::floor(number))) {
        refuse("its ", excerpt(key), " must be a whole number from 0 to 2147483647, got ", excerpt(value.dump()));
    }
    value = static_cast<int>(number);
}

/// Drops what is never read, and checks the rest where tinygltf would not. It takes a number of the wrong kind for a
/// missing one, recurses without limit, and makes a large struct of each object.
struct GltfSanitizer {
    std::set<std::string>& extensions;
    MemoryBudget& budget;

    void sanitize(Json& value, const std::string& key, int depth) {
        constexpr int maxDepth = 64;
        if (depth > maxDepth) refuse("its JSON is nested past the limit of ", maxDepth, " levels");
        if (value.is_array()) {
            if (key == "nodes" && value.size() > maxModelNodes)
                refuse("it has more than the limit of ", maxModelNodes, " nodes");
            for (Json& element : value) sanitize(element, key, depth + 1);
        } else if (value.is_object()) {
            budget.spend(1, key == "materials" ? sizeof(gltf::Material) : sizeof(gltf::Node));
            sanitizeMembers(value, key, depth);
        } else if (const std::optional<int> minimum = minimumOfWholeMember(key)) {
            checkWholeNumber(value, key, *minimum);
        }
    }

    void sanitizeMembers(Json& object, const std::string& key, int depth) {
        const bool holdsIndices = key == "attributes" || key == "targets";
        for (auto member = object.begin(); member != object.end();) {
            const std::string& name = member.key();
            if (key == "extensions") extensions.insert(name);
            if (member->is_null() || name == "extras" || (key == "extensions" && !readsGltfExtension(name))) {
                member = object.erase(member);
            } else {
                sanitize(*member++, holdsIndices ? key : name, depth + 1);
            }
        }
    }
};

/// Calls `visit` with each element of an array member, if there is one.
template <class Visit>
void forEachGltfElement(Json& object, const char* key, Visit visit) {
    if (!object.contains(key)) return;
    if (!object[key].is_array()) refuse("its ", inQuotes(key), " is not an array");
    for (Json& element : object[key]) visit(element);
}

std::vector<GltfSource> takeGltfSources(Json& root, const char* key) {
    std::vector<GltfSource> sources;
    forEachGltfElement(root, key, [&](Json& source) {
        sources.push_back({source.value("uri", ""), source.value("bufferView", -1), source.value("byteLength", 0U)});
    });
    root.erase(key);
    return sources;
}

/// Rewrites what tinygltf refuses though glTF allows it, or though exporters write it.
void adaptForTinygltf(Json& root, GltfDocument& document) {
    document.buffers = takeGltfSources(root, "buffers");
    document.images = takeGltfSources(root, "images");
    root.erase("cameras");
    forEachGltfElement(root, "bufferViews", [&](Json& view) {
        document.byteStrides.push_back(view.value("byteStride", 0U));
        view.erase("byteStride");
    });
    // An accessor with no buffer view points to one past the last, as tinygltf wants one for every index accessor.
    root["bufferViews"].push_back({{"buffer", -1}, {"byteLength", 0}});
    forEachGltfElement(root, "accessors", [&](Json& accessor) {
        const int view = accessor.value("bufferView", -1);
        if (view >= 0) gltfItem(document.byteStrides, view, "buffer view");
        if (view < 0) accessor["bufferView"] = document.byteStrides.size();
    });
    forEachGltfElement(root, "skins", [](Json& skin) { skin.emplace("inverseBindMatrices", -1); });
    forEachGltfElement(root, "animations", [](Json& animation) {
        forEachGltfElement(animation, "channels", [](Json& channel) { channel["target"].emplace("node", -1); });
    });
    forEachGltfElement(root, "materials", [](Json& material) {
        if (material.contains("emissiveFactor") && material["emissiveFactor"].size() == 4)
            material["emissiveFactor"].erase(3);
    });
}

} // namespace

std::optional<GltfDocument> parseGltf(Bytes file, MemoryBudget& budget) {
    GltfDocument document;
    const bool binary = hasAt(file, 0, "glTF");
    if (binary && hasAt(file, 4, "\1")) return std::nullopt;
    std::string json;
    try {
        Json root = parseGltfJson(asText(binary ? readGlbChunks(file, document) : file));
        if (!root.is_object()) refuse("it is JSON, but is not glTF");
        const Json& version = root["asset"]["version"];
        if (version == 1 || (version.is_string() && version.get<std::string>().starts_with("1"))) return std::nullopt;
        if (version != 2 && !(version.is_string() && version.get<std::string>().starts_with("2"))) {
            refuse("it does not say that it is glTF 2: its \"asset\" has no such \"version\"");
        }
        root.erase("asset");
        GltfSanitizer{document.extensions, budget}.sanitize(root, "", 0);
        forEachGltfElement(root, "extensionsUsed",
                           [&](Json& name) { document.extensions.insert(name.get<std::string>()); });
        forEachGltfElement(root, "extensionsRequired", [&](Json& name) {
            requireGltfExtension(*document.extensions.insert(name.get<std::string>()).first);
        });
        adaptForTinygltf(root, document);
        json = root.dump();
    } catch (const Json::exception& error) {
        refuse("it is damaged: a member of its JSON has the wrong type: ", excerpt(error.what()));
    }

    std::string errors;
    std::string warnings;
    const bool parsed = gltf::TinyGLTF().LoadASCIIFromString(&document.model, &errors, &warnings, json.data(),
                                                             static_cast<unsigned>(json.size()), "", gltf::NO_REQUIRE);
    // It leaves out a broken primitive or channel and still succeeds, so any error counts.
    if (!parsed || !errors.empty()) refuse("it is damaged: ", excerpt(trimmed(errors)));
    document.model.bufferViews.resize(document.byteStrides.size());
    return document;
}

} // namespace deuce::detail
