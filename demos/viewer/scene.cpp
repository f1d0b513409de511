#include "scene.hpp"

#include "clips.hpp"
#include "warnings.hpp"

#include <deuce/models.hpp>

#include <algorithm>
#include <cmath>

using namespace deuce;

namespace {

bool hasExtension(const std::filesystem::path& file, std::initializer_list<std::string_view> extensions) {
    std::string own = file.extension().string();
    for (char& letter : own) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return std::find(extensions.begin(), extensions.end(), own) != extensions.end();
}

Node openFile(Node parent, const std::filesystem::path& file) {
    try {
        const Bitmap bitmap = Bitmap::load(file);
        return parent.add<Plane3D>(file.filename().string(),
                                   {.width = 1.0 * bitmap.width(),
                                    .height = 1.0 * bitmap.height(),
                                    .material = {.bitmap = bitmap, .lit = false, .twoSided = true}});
    } catch (const FileError&) {
        // What was meant as a picture is best explained as one.
        if (hasExtension(file, {".png",  ".jpg", ".jpeg", ".webp", ".gif", ".bmp",  ".tga",  ".ppm",
                                ".pgm",  ".pbm", ".pnm",  ".pam",  ".tif", ".tiff", ".heic", ".heif",
                                ".avif", ".svg", ".psd",  ".jxl",  ".ico", ".hdr"})) {
            throw;
        }
        return loadModel(parent, file);
    }
}

/// Scales a node to fit a cube of side 1 about `centre`.
void fitInto(Node node, glm::vec3 centre) {
    const Bounds bounds = node.worldBounds();
    const glm::vec3 size = bounds.max - bounds.min;
    const float scale = 1 / std::max({size.x, size.y, size.z, 1e-9F});
    node.setScale(glm::vec3(scale));
    node.setPosition(centre - scale * (bounds.min + size / 2.0F));
}

void showHelp(Node parent) {
    parent.add<Text>("help", {.text = "Drop a picture or a model here,\nor name it on the command line.\n\n"
                                      "PNG · JPEG · WebP · GIF · BMP · TGA · PNM\n"
                                      "glTF · GLB · OBJ · COLLADA · 3DS · ASE · MD2 · STL · PLY · FBX\n\n"
                                      "Drag to turn, use the wheel to zoom, and right-drag to pan.",
                              .anchor = TextAnchor::Centre,
                              .color = {0.9, 0.92, 0.95}});
}

} // namespace

Scene viewer(std::span<const std::string> files) {
    Scene scene;
    scene.setBackground({0.2, 0.22, 0.26});
    const Group shown = scene.root().add<Group>("shown");
    const auto columns = static_cast<int>(std::ceil(std::sqrt(files.size())));
    WarningList warnings; // NOLINT(misc-const-correctness): its handler adds to it.
    std::vector<Node> models;
    int count = 0;
    for (const std::string& file : files) {
        if (files.size() > 1 && hasExtension(file, {".mtl", ".bin"})) continue; // Its model reads it.
        const Node node = openFile(shown, file);
        fitInto(node, 1.2F * glm::vec3(glm::ivec3(count % columns, -count / columns, 0)));
        if (!node.is<Plane3D>()) models.push_back(node);
        ++count;
    }
    if (count == 0) showHelp(shown);
    warnings.show(scene);

    // The default environment is the studio. Pictures alone keep their exact colours.
    scene.setToneMapping(!models.empty());
    const auto isGltf = [](Node model) { return hasExtension(model.name(), {".gltf", ".glb"}); };
    if (!models.empty() && std::all_of(models.begin(), models.end(), isGltf)) {
        // Such models are made under an environment about this bright. It would make any other kind look flat.
        scene.setAmbient({0.9, 0.9, 0.9});
        scene.root().add<DirectionalLight>({.intensity = 0.3});
    }
    const Camera3D camera = scene.camera();
    // A flat model, such as a chart, is best seen from the front.
    const glm::vec3 extent = shown.worldBounds().max - shown.worldBounds().min;
    if (!models.empty()) camera.setPosition(extent.z > 0.1F * extent.y ? glm::vec3(2, 1.5, -4) : glm::vec3(0, 0, -4));
    camera.lookAt({0, 0, 0});
    camera.setLens({.minAspectRatio = 1});
    // Temporary lines mark where the clips take each model, so that the view holds those poses too.
    const Group poses = shown.add<Group>();
    for (const Node model : models) markPoses(model, poses);
    camera.frame(shown);
    const Bounds bounds = shown.worldBounds();
    camera.attach(Orbit{.target = (bounds.min + bounds.max) / 2.0F});
    poses.remove();
    playClips(scene, models);
    return scene;
}
