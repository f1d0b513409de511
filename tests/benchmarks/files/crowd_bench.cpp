// Times a frame of 500 copies of one figure: with no skin, skinned and still, and skinned and walking.
// `crowd_bench PICTURE` also saves the walking crowd.

#include "support/gltf_builder.hpp"
#include "support/sample_files.hpp"

#include <deuce/animation.hpp>
#include <deuce/deuce.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <numbers>

namespace deuce::test::files {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr int copies = 500;
constexpr int jointsPerLimb = 4;
constexpr int sides = 10;
constexpr int rings = 11;

/// An upright tube that hangs from `top`, and swings by `swing` radians.
struct Limb {
    glm::dvec3 top;
    double length;
    double radius;
    double swing;
};

struct Figure {
    GltfBuilder gltf;
    std::vector<double> positions, normals, joints, weights, corners, inverseBinds;
    std::vector<int> jointNodes;

    void addJoints(const Limb& limb) {
        const double step = limb.length / jointsPerLimb;
        for (int joint = 0; joint < jointsPerLimb; ++joint) {
            const auto node = static_cast<int>(gltf.json["nodes"].size());
            const glm::dvec3 offset = joint == 0 ? limb.top : glm::dvec3(0, -step, 0);
            gltf.json["nodes"].push_back({{"translation", {offset.x, offset.y, offset.z}}});
            gltf.json["nodes"][joint == 0 ? 0 : node - 1]["children"].push_back(node);
            jointNodes.push_back(node);
            inverseBinds.insert(inverseBinds.end(), {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -limb.top.x,
                                                     joint * step - limb.top.y, -limb.top.z, 1});
            std::vector<double> times;
            std::vector<double> turns;
            for (int key = 0; key <= 30; ++key) {
                const double angle = limb.swing * std::sin(fullTurn * key / 30 - joint / 2.0) / (1 + joint);
                times.push_back(key / 30.0);
                turns.insert(turns.end(), {std::sin(angle / 2), 0, 0, std::cos(angle / 2)});
            }
            gltf.animate(0, node, "rotation", times, 4, turns);
        }
    }

    /// Every vertex has four joints, which is the most work for the shader.
    void addLimb(const Limb& limb) {
        const auto firstJoint = static_cast<double>(jointNodes.size());
        const double first = static_cast<double>(positions.size()) / 3;
        addJoints(limb);
        for (int vertex = 0; vertex < rings * sides; ++vertex) {
            const int ring = vertex / sides;
            const double along = ring / (rings - 1.0);
            const glm::dvec3 out(std::cos(fullTurn * vertex / sides), 0, std::sin(fullTurn * vertex / sides));
            const glm::dvec3 point = limb.top + out * (limb.radius * std::sqrt(std::sin(along * 3.14))) -
                                     glm::dvec3(0, along * limb.length, 0);
            positions.insert(positions.end(), {point.x, point.y, point.z});
            normals.insert(normals.end(), {out.x, out.y, out.z});
            for (int joint = 0; joint < jointsPerLimb; ++joint) {
                joints.push_back(firstJoint + joint);
                weights.push_back(std::exp(-std::pow(along * jointsPerLimb - joint - 0.5, 2)));
            }
            if (ring + 1 == rings) continue;
            const double here = first + vertex;
            const double next = first + ring * sides + (vertex + 1) % sides;
            corners.insert(corners.end(), {here, next, here + sides, next, next + sides, here + sides});
        }
    }
};

/// 1,000 triangles and 20 joints.
std::string figureGlb(bool skinned) {
    Figure figure;
    GltfBuilder& gltf = figure.gltf;
    gltf.json["nodes"] = nlohmann::json::parse(R"([{"children": [1]}, {"mesh": 0}])");
    figure.addLimb({{0, 1.8, 0}, 1, 0.2, 0.1});
    for (const double side : {-1, 1}) {
        figure.addLimb({{0.1 * side, 0.9, 0}, 0.9, 0.09, 0.6 * side});
        figure.addLimb({{0.27 * side, 1.5, 0}, 0.7, 0.06, -0.6 * side});
    }
    nlohmann::json& attributes = gltf.primitive()["attributes"];
    attributes["POSITION"] = gltf.accessor(3, figure.positions);
    attributes["NORMAL"] = gltf.accessor(3, figure.normals);
    attributes["JOINTS_0"] = gltf.accessor(4, figure.joints, GltfBuilder::UnsignedByte);
    attributes["WEIGHTS_0"] = gltf.accessor(4, figure.weights);
    gltf.primitive()["indices"] = gltf.accessor(1, figure.corners, GltfBuilder::UnsignedShort);
    gltf.primitive()["material"] = 0;
    gltf.json["materials"][0]["pbrMetallicRoughness"] = {{"baseColorFactor", {0.8, 0.3, 0.1, 1}},
                                                         {"metallicFactor", 0}};
    const int inverseBinds = gltf.accessor(16, figure.inverseBinds);
    gltf.json["skins"][0] = {{"joints", figure.jointNodes}, {"inverseBindMatrices", inverseBinds}};
    if (skinned) gltf.json["nodes"][1]["skin"] = 0;
    return gltf.glb();
}

struct Crowd {
    Crowd(const char* name, const fs::path& path, bool walking, bool shadows) : name(name) {
        for (int copy = 0; copy < copies; ++copy) {
            const Group figure = loadModel(scene.root(), path);
            figure.setPosition(glm::ivec3(copy % 25 - 12, 0, copy / 25));
            if (walking) figure.attach(Animation{.time = 0.37 * copy});
        }
        scene.setShadows(shadows);
        scene.camera().setPosition({0, 12, -18});
        scene.camera().lookAt({0, 0, 7});
    }

    /// Adds the processor time of one tick and one frame, which other programs disturb less than the clock.
    void runFrame() {
        const std::clock_t start = std::clock();
        scene.advance(std::chrono::duration<double>(1.0 / 60));
        offscreen.draw(scene);
        offscreen.finish();
        milliseconds.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    double median() {
        std::sort(milliseconds.begin(), milliseconds.end());
        return milliseconds[milliseconds.size() / 2];
    }

    const char* name;
    Scene scene;
    Offscreen offscreen{{960, 540}, {.samples = 1}};
    std::vector<double> milliseconds;
};

void measureCrowds(const char* picture) {
    const Folder folder;
    const fs::path rigid = folder.write("rigid.glb", figureGlb(false));
    const fs::path skinned = folder.write("skinned.glb", figureGlb(true));
    std::puts("| 500 figures | shadows | processor time a frame | walking takes |");
    for (const bool shadows : {false, true}) {
        std::array crowds{Crowd("no skin", rigid, false, shadows), Crowd("still", skinned, false, shadows),
                          Crowd("walking", skinned, true, shadows)};
        for (int frame = 0; frame < 11; ++frame) {
            for (Crowd& crowd : crowds) crowd.runFrame();
        }
        for (Crowd& crowd : crowds) {
            std::printf("| %s | %s | %.0f ms | %.2fx |\n", crowd.name, shadows ? "on" : "off", crowd.median(),
                        crowds.back().median() / crowd.median());
        }
        if (picture != nullptr) crowds.back().offscreen.capture(crowds.back().scene).save(picture);
    }
}

} // namespace
} // namespace deuce::test::files

int main(int argc, char** argv) {
    try {
        deuce::test::files::measureCrowds(argc > 1 ? argv[1] : nullptr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
