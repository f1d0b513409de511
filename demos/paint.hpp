#pragma once

#include <deuce/materials/bitmap.hpp>

#include <glm/common.hpp>

#include <vector>

/// A bitmap whose colour at each UV is `colorAt(uv)`: a `glm::vec4` with channels from 0 to 1.
template <class ColorAt>
deuce::Bitmap paint(deuce::Size size, ColorAt colorAt) {
    std::vector<std::uint8_t> rgba(std::size_t{4} * size.width * size.height);
    auto next = rgba.begin();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const glm::vec4 color = colorAt((glm::vec2(x, y) + 0.5F) / glm::vec2(size.width, size.height));
            const glm::u8vec4 bytes(glm::clamp(color, 0.0F, 1.0F) * 255.0F + 0.5F);
            for (int channel = 0; channel < 4; ++channel) *next++ = bytes[channel];
        }
    }
    return {size, rgba};
}
