#include "workloads.hpp"

#include <cmath>

namespace deuce::bench {
namespace {

constexpr double wallThickness = 2;

/// From 0 to 1, evenly spread, and the same on every machine.
double scatter(int ball, int prime) { return std::fmod((ball + 1) * std::sqrt(prime), 1.0); }

int wholeAbove(double value) { return static_cast<int>(std::ceil(value - 1e-9)); }

/// In square layers, centred on x = z = 0.
glm::dvec3 gridPlace(int ball, int side, double pitch) {
    const int row = ball / side % side;
    const int layer = ball / (side * side);
    return pitch * glm::dvec3(ball % side - (side - 1) / 2.0, layer + 0.5, row - (side - 1) / 2.0);
}

void addBin(Workload& workload, double width, double height) {
    const double outer = width + 2 * wallThickness;
    workload.blocks.push_back({{0, -wallThickness / 2, 0}, {outer, wallThickness, outer}});
    for (const double side : {-(width + wallThickness) / 2, (width + wallThickness) / 2}) {
        workload.blocks.push_back({{side, height / 2, 0}, {wallThickness, height, outer}});
        workload.blocks.push_back({{0, height / 2, side}, {outer, height, wallThickness}});
    }
}

} // namespace

Workload floorWorkload(int count, int tiles) {
    constexpr double pitch = 0.5;
    const int side = wholeAbove(std::sqrt(count));
    Workload workload{.balls = {}, .blocks = {}, .restitution = 0.9, .hitsBalls = false};
    for (int ball = 0; ball < count; ++ball) {
        const glm::dvec3 place = gridPlace(ball, side, pitch);
        workload.balls.push_back({{place.x, 1 + 4 * scatter(ball, 2), place.z}});
    }
    const int tilesASide = wholeAbove(std::sqrt(tiles));
    const double tileWidth = (side + 2) * pitch / tilesASide;
    for (int tile = 0; tile < tiles; ++tile) {
        const glm::dvec3 place = gridPlace(tile, tilesASide, tileWidth);
        workload.blocks.push_back({{place.x, -wallThickness / 2, place.z}, {tileWidth, wallThickness, tileWidth}});
    }
    return workload;
}

Workload gasWorkload(int count) {
    constexpr double pitch = 0.4;
    const int side = wholeAbove(std::cbrt(count));
    Workload workload{.balls = {}, .blocks = {}, .gravity = 0, .restitution = 1, .peerIterations = 2};
    for (int ball = 0; ball < count; ++ball) {
        const glm::dvec3 shares(scatter(ball, 2), scatter(ball, 3), scatter(ball, 5));
        workload.balls.push_back({gridPlace(ball, side, pitch), 4.0 * shares - 2.0});
    }
    const double width = side * pitch;
    addBin(workload, width, width);
    workload.blocks.push_back({{0, width + wallThickness / 2, 0}, workload.blocks.front().size});
    return workload;
}

Workload pileWorkload(int count) {
    constexpr double pitch = 0.25;
    const int side = wholeAbove(std::sqrt(count / 10.0));
    Workload workload{.balls = {}, .blocks = {}, .restitution = 0.3, .friction = 0.5, .peerIterations = 10};
    for (int ball = 0; ball < count; ++ball) {
        const glm::dvec3 shift(scatter(ball, 2) - 0.5, 0, scatter(ball, 3) - 0.5);
        workload.balls.push_back({gridPlace(ball, side, pitch) + 0.04 * shift});
    }
    addBin(workload, side * pitch, 4);
    return workload;
}

Workload stirWorkload(int count) {
    Workload workload = pileWorkload(count);
    const double width = 1.5 * (workload.blocks.front().size.x - 2 * wallThickness);
    workload.blocks.push_back({{0, -0.01, 0}, {width, 0.05, width}, 0.5});
    return workload;
}

double terrainHeight(double x, double z) { return std::sin(x / 3) * std::cos(z / 4) + (x * x + z * z) / 500; }

Workload terrainWorkload(int count, int triangles) {
    Workload workload{.balls = {},
                      .blocks = {},
                      .terrainCells = wholeAbove(std::sqrt(triangles / 2.0)),
                      .restitution = 0.5,
                      .friction = 0.5};
    const int side = wholeAbove(std::sqrt(count));
    for (int ball = 0; ball < count; ++ball) {
        const glm::dvec3 place = gridPlace(ball, side, 0.8 * terrainWidth / side);
        workload.balls.push_back({{place.x, terrainHeight(place.x, place.z) + 0.5 + scatter(ball, 2), place.z}});
    }
    return workload;
}

} // namespace deuce::bench
