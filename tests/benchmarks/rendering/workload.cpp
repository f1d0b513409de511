#include "workload.hpp"

#include <numbers>

namespace bench {

Workload::Workload(bool balls, int count)
    : balls(balls), count(count), columns(static_cast<int>(std::ceil(std::sqrt(count)))) {
    for (int column = 0; column < columns; ++column) {
        across.push_back(1.25F * (static_cast<float>(column) + 0.5F) - side() / 2);
    }
    for (std::size_t step = 0; step < heights.size(); ++step) {
        heights[step] = 0.5F + std::abs(std::sin(static_cast<float>(step) * 2 * std::numbers::pi_v<float> / 1024));
    }
}

std::vector<std::uint8_t> checkerboard(int which) {
    std::vector<std::uint8_t> rgba;
    for (int y = 0; y < bitmapWidth; ++y) {
        for (int x = 0; x < bitmapWidth; ++x) {
            const bool white = (x / 32 + y / 32) % 2 == 0;
            for (int channel = 0; channel < 3; ++channel)
                rgba.push_back(white ? 240 : 50 + 170 * (which >> channel & 1));
            rgba.push_back(255);
        }
    }
    return rgba;
}

} // namespace bench
