#pragma once

#include <deuce/base/values.hpp>

#include <glm/ext/vector_uint4_sized.hpp>

#include <array>
#include <cmath>

namespace deuce::detail {

inline float toLinear(float srgb) {
    return srgb <= 0.04045F ? srgb / 12.92F : std::pow((srgb + 0.055F) / 1.055F, 2.4F);
}

inline float toSrgb(float linear) {
    return linear <= 0.0031308F ? linear * 12.92F : 1.055F * std::pow(linear, 1 / 2.4F) - 0.055F;
}

inline glm::vec3 toLinear(Color color) { return {toLinear(color.r), toLinear(color.g), toLinear(color.b)}; }

using LinearOfByte = std::array<float, 256>;

inline const LinearOfByte& linearOfByte() {
    static const LinearOfByte table = [] {
        LinearOfByte linear{};
        for (std::size_t byte = 0; byte < linear.size(); ++byte)
            linear[byte] = toLinear(static_cast<float>(byte) / 255);
        return linear;
    }();
    return table;
}

/// The nearest byte to a channel from 0 to 1.
inline std::uint8_t toByte(float channel) {
    return static_cast<std::uint8_t>(static_cast<int>(channel * 510 + 1) >> 1);
}

inline glm::u8vec4 toBytes(Color color) { return {toByte(color.r), toByte(color.g), toByte(color.b), toByte(color.a)}; }

} // namespace deuce::detail
