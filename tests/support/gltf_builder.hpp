#pragma once

#include <nlohmann/json.hpp>

#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

namespace deuce::test {

/// Builds a GLB file. Its scene is node 0 until `json` says otherwise.
class GltfBuilder {
public:
    enum Component { Byte = 5120, UnsignedByte, Short, UnsignedShort, UnsignedInt = 5125, Float };

    /// Adds a buffer view, and returns its index.
    int view(const std::string& bytes) {
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", bytes.size()}});
        binary += bytes;
        binary.resize((binary.size() + 3) / 4 * 4);
        return static_cast<int>(json["bufferViews"].size()) - 1;
    }

    static std::string pack(const std::vector<double>& numbers, Component component) {
        const std::size_t size = component <= UnsignedByte ? 1 : (component <= UnsignedShort ? 2 : 4);
        std::string bytes(numbers.size() * size, '\0');
        for (std::size_t at = 0; at < numbers.size(); ++at) {
            const auto real = static_cast<float>(numbers[at]);
            const auto whole = static_cast<std::int64_t>(component == Float ? 0 : numbers[at]);
            std::memcpy(&bytes[at * size], component == Float ? static_cast<const void*>(&real) : &whole, size);
        }
        return bytes;
    }

    /// Adds an accessor whose elements have `width` numbers, and returns its index.
    int accessor(std::size_t width, const std::vector<double>& numbers, Component component = Float,
                 bool normalized = false) {
        const std::string type = width == 1 ? "SCALAR" : (width == 16 ? "MAT4" : "VEC" + std::to_string(width));
        const int bufferView = view(pack(numbers, component));
        json["accessors"].push_back({{"bufferView", bufferView},
                                     {"componentType", component},
                                     {"normalized", normalized},
                                     {"count", numbers.size() / width},
                                     {"type", type}});
        return static_cast<int>(json["accessors"].size()) - 1;
    }

    /// Adds a picture file as an image and a texture, and returns what a material says to use it.
    nlohmann::json texture(const std::string& file) {
        const int bufferView = view(file);
        json["images"].push_back({{"bufferView", bufferView}});
        json["textures"].push_back({{"source", json["images"].size() - 1}});
        return {{"index", json["textures"].size() - 1}};
    }

    /// Adds a channel to an animation. Each of its values has `width` numbers.
    void animate(int animation, int node, const std::string& path, const std::vector<double>& times, std::size_t width,
                 const std::vector<double>& values, const std::string& interpolation = "LINEAR") {
        const int input = accessor(1, times);
        const int output = accessor(width, values);
        nlohmann::json& clip = json["animations"][animation];
        clip["samplers"].push_back({{"input", input}, {"output", output}, {"interpolation", interpolation}});
        clip["channels"].push_back(
            {{"sampler", clip["samplers"].size() - 1}, {"target", {{"node", node}, {"path", path}}}});
    }

    nlohmann::json& primitive(int mesh = 0) { return json["meshes"][mesh]["primitives"][0]; }

    [[nodiscard]] std::string glb() const {
        nlohmann::json whole = json;
        whole["buffers"][0] = {{"byteLength", binary.size()}};
        std::string text = whole.dump();
        text.resize((text.size() + 3) / 4 * 4, ' ');
        const auto word = [](std::size_t value) { return pack({static_cast<double>(value)}, UnsignedInt); };
        return "glTF" + word(2) + word(28 + text.size() + binary.size()) + word(text.size()) + "JSON" + text +
               word(binary.size()) + std::string("BIN\0", 4) + binary;
    }

    nlohmann::json json = nlohmann::json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}]})");

private:
    std::string binary;
};

/// A square from -1 to 1 that faces +z, with the picture upright on it.
inline GltfBuilder squareGltf() {
    GltfBuilder gltf;
    gltf.json["nodes"][0] = {{"name", "Square"}, {"mesh", 0}};
    gltf.primitive()["attributes"]["POSITION"] = gltf.accessor(3, {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0});
    gltf.primitive()["attributes"]["NORMAL"] = gltf.accessor(3, {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1});
    gltf.primitive()["attributes"]["TEXCOORD_0"] = gltf.accessor(2, {0, 1, 1, 1, 1, 0, 0, 0});
    gltf.primitive()["indices"] = gltf.accessor(1, {0, 1, 2, 0, 2, 3}, GltfBuilder::UnsignedShort);
    return gltf;
}

/// That square under a skin. Its bottom edge follows the joint "Hip", and its top edge follows Hip's child "Head".
/// The clip "Lean" moves the head 4 along x in one second.
inline GltfBuilder skinnedSquareGltf() {
    GltfBuilder gltf = squareGltf();
    gltf.json["nodes"] = nlohmann::json::parse(R"([{"name": "Rig", "children": [1, 2]},
        {"name": "Square", "mesh": 0, "skin": 0}, {"name": "Hip", "children": [3]}, {"name": "Head", "translation": [0, 1, 0]}])");
    nlohmann::json& attributes = gltf.primitive()["attributes"];
    attributes["JOINTS_0"] =
        gltf.accessor(4, {0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, GltfBuilder::UnsignedByte);
    attributes["WEIGHTS_0"] = gltf.accessor(4, {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
    const int matrices = gltf.accessor(16, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0,  0, 1, //
                                            1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1});
    gltf.json["skins"][0] = {{"joints", {2, 3}}, {"inverseBindMatrices", matrices}};
    gltf.animate(0, 3, "translation", {0, 1}, 3, {0, 1, 0, 4, 1, 0});
    gltf.json["animations"][0]["name"] = "Lean";
    return gltf;
}

/// That square with a morph target. The clip "Grow" raises its top edge by 2 in one second.
inline GltfBuilder morphedSquareGltf() {
    GltfBuilder gltf = squareGltf();
    gltf.primitive()["targets"][0]["POSITION"] = gltf.accessor(3, {0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 2, 0});
    gltf.animate(0, 0, "weights", {0, 1}, 1, {0, 1});
    gltf.json["animations"][0]["name"] = "Grow";
    return gltf;
}

} // namespace deuce::test
