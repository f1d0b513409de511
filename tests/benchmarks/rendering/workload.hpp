#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace bench {

inline constexpr int pictureWidth = 1280;
inline constexpr int pictureHeight = 720;
inline constexpr int bitmapCount = 8;
inline constexpr int bitmapWidth = 256;
inline constexpr glm::vec3 sunlight{-0.4F, -0.8F, 0.45F};
inline constexpr float backgroundGrey = 0.1F;

/// A square grid of balls or tiles, each of which moves on every frame. Left-handed, y up.
struct Workload {
    Workload(bool balls, int count);

    /// Calls `move(node, position)` for every node, with no division on the way.
    template <class Move>
    void forEach(int frame, Move move) const {
        for (int row = 0, node = 0; node < count; ++row) {
            for (int column = 0; column < columns && node < count; ++column, ++node) {
                move(node,
                     glm::vec3(across[column], heights[(node * 163U + frame * 3U) % heights.size()], across[row]));
            }
        }
    }
    [[nodiscard]] float side() const { return 1.25F * static_cast<float>(columns); }
    [[nodiscard]] glm::vec3 eye() const { return {0, 0.9F * side(), -0.9F * side()}; }

    bool balls;
    int count;
    int columns;
    std::vector<float> across;
    std::array<float, 1024> heights{}; ///< One turn of 0.5 + |sin|, in which 163 steps are a radian.
};

std::vector<std::uint8_t> checkerboard(int which);

/// One way of drawing a workload.
struct Contender {
    std::function<void(int frame)> frame; ///< Moves every node, draws, and waits for the picture.
    std::function<void(const std::string& file)> savePicture;
    std::string device;
};

/// Each benchmark program defines it. `mode` is a word of its own choosing.
Contender makeContender(const Workload& workload, const std::string& mode);

} // namespace bench
