#include "render/gl/texels.hpp"

#include "base/srgb.hpp"

#include <algorithm>

namespace deuce::detail {
namespace {

/// The mean over a rectangle of pixels: as light, unless they are data.
glm::vec4 meanTexel(const Pixels& pixels, Encoding encoding, int cutoff, glm::ivec2 from, glm::ivec2 to) {
    const LinearOfByte& linear = linearOfByte();
    glm::vec4 sum(0);
    for (int y = from.y; y < to.y; ++y) {
        for (int x = from.x; x < to.x; ++x) {
            const std::uint8_t* at = &pixels.rgba[(static_cast<std::size_t>(y) * pixels.size.width + x) * 4];
            const float solid = at[3] < cutoff ? 0 : 255;
            const float alpha = cutoff > 0 ? solid : static_cast<float>(at[3]);
            const glm::vec3 light = glm::vec3(linear[at[0]], linear[at[1]], linear[at[2]]) *
                                    (encoding == Encoding::Premultiplied ? alpha : 255);
            sum += glm::vec4(encoding == Encoding::Data ? glm::vec3(at[0], at[1], at[2]) : light, alpha);
        }
    }
    return sum / (255 * static_cast<float>(to.x - from.x) * static_cast<float>(to.y - from.y));
}

/// By table, as a picture may have hundreds of millions of channels.
std::uint8_t byteOfLight(float light) {
    constexpr int steps = 8192;
    static const auto table = [] {
        std::array<std::uint8_t, steps + 1> bytes{};
        for (int step = 0; step <= steps; ++step) bytes[step] = toByte(toSrgb(static_cast<float>(step) / steps));
        return bytes;
    }();
    return table[std::min(static_cast<int>(light * (2 * steps) + 1) / 2, steps)];
}

} // namespace

std::optional<Pixels> asTexels(const Pixels& pixels, Encoding encoding, int cutoff, int maxSize) {
    const Size size{std::min(pixels.size.width, maxSize), std::min(pixels.size.height, maxSize)};
    if (size == pixels.size && (!pixels.translucent || encoding != Encoding::Premultiplied)) return std::nullopt;
    const auto source = [&](std::int64_t x, std::int64_t y) {
        return glm::ivec2(x * pixels.size.width / size.width, y * pixels.size.height / size.height);
    };
    Pixels texels{size, std::vector<std::uint8_t>(std::size_t{4} * size.width * size.height)};
    auto out = texels.rgba.begin();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const glm::vec4 light = meanTexel(pixels, encoding, cutoff, source(x, y), source(x + 1, y + 1));
            for (int channel = 0; channel < 3; ++channel)
                *out++ = encoding == Encoding::Data ? toByte(light[channel]) : byteOfLight(light[channel]);
            *out++ = toByte(light.a);
        }
    }
    return texels;
}

} // namespace deuce::detail
