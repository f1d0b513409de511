#pragma once

#include "workload.hpp"

#include <deuce/core.hpp>

namespace bench {

/// The workload as a user would write it, through the public API alone.
struct DeuceScene {
    /// With `varied`, every node has a colour and a size of its own.
    explicit DeuceScene(const Workload& workload, bool varied = false) {
        using namespace deuce;
        scene.setShadows(false);
        scene.setBackground({backgroundGrey, backgroundGrey, backgroundGrey});
        scene.camera().setPosition(workload.eye());
        scene.camera().lookAt({0, 0, 0});
        scene.root().add<DirectionalLight>({.direction = sunlight});
        std::array<Bitmap, bitmapCount> bitmaps;
        for (int which = 0; which < bitmapCount; ++which) {
            bitmaps[which] = Bitmap({bitmapWidth, bitmapWidth}, checkerboard(which));
        }
        nodes.reserve(workload.count);
        for (int node = 0; node < workload.count; ++node) {
            const float own =
                varied ? static_cast<float>(node * 7919LL % workload.count) / static_cast<float>(workload.count) : 0.5F;
            const Material material{bitmaps[node % bitmapCount], varied ? Color{own, 1, 1 - own} : Color{1, 1, 1}};
            const double size = 0.9 + 0.2 * own;
            if (workload.balls) {
                nodes.push_back(scene.root().add<Sphere>({.radius = size / 2, .material = material}));
            } else {
                nodes.push_back(scene.root().add<Plane3D>({size, size, Alignment::ZX, 1, 1, material}));
            }
        }
    }

    void move(const Workload& workload, int frame) const {
        workload.forEach(frame, [&](int node, glm::vec3 position) { nodes[node].setPosition(position); });
    }

    deuce::Scene scene;
    std::vector<deuce::Node> nodes;
};

} // namespace bench
