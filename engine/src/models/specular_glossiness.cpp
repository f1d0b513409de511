#include "models/specular_glossiness.hpp"

#include "base/srgb.hpp"
#include "resources/pixels.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace deuce::detail {

MetallicRoughness toMetallicRoughness(const SpecularGlossiness& source) {
    constexpr float dielectric = 0.04F; // What a non-metal reflects head on.
    constexpr float tiny = 1e-6F;
    const auto brightness = [](glm::vec3 color) {
        return std::sqrt(glm::dot(color * color, {0.299F, 0.587F, 0.114F}));
    };
    const glm::vec3 diffuse =
        source.diffuse * (1 - std::max({source.specular.r, source.specular.g, source.specular.b})) / (1 - dielectric);
    const float specular = brightness(source.specular);

    // diffuse = base * (1 - metallic) and specular = mix(dielectric, base, metallic) give a quadratic in metallic.
    const float b = brightness(diffuse) + specular - 2 * dielectric;
    const float root = std::sqrt(std::max(0.0F, b * b - 4 * dielectric * (dielectric - specular)));
    const float metallic = specular <= dielectric ? 0 : std::clamp((root - b) / (2 * dielectric), 0.0F, 1.0F);
    const glm::vec3 fromDiffuse = diffuse / std::max(1 - metallic, tiny);
    const glm::vec3 fromSpecular = (source.specular - dielectric * (1 - metallic)) / std::max(metallic, tiny);
    return {glm::clamp(glm::mix(fromDiffuse, fromSpecular, metallic * metallic), 0.0F, 1.0F), metallic,
            1 - source.glossiness};
}

MetallicRoughnessMaps toMetallicRoughness(const SpecularGlossiness& factors, const Bitmap& diffuse,
                                          const Bitmap& specularGlossiness) {
    const Bitmap& larger = diffuse.rgba().size() > specularGlossiness.rgba().size() ? diffuse : specularGlossiness;
    const Size size{larger.width(), larger.height()};
    const auto sample = [&](const Bitmap& bitmap, std::int64_t x, std::int64_t y) {
        if (bitmap.empty()) return glm::vec4(1);
        const glm::u8vec4 pixel = bitmap.pixel(static_cast<int>(x * bitmap.width() / size.width),
                                               static_cast<int>(y * bitmap.height() / size.height));
        const LinearOfByte& linear = linearOfByte();
        return glm::vec4(linear[pixel.r], linear[pixel.g], linear[pixel.b], static_cast<float>(pixel.a) / 255);
    };
    std::vector<std::uint8_t> baseColor;
    std::vector<std::uint8_t> metallicRoughness;
    baseColor.reserve(larger.rgba().size());
    metallicRoughness.reserve(larger.rgba().size());
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const glm::vec4 color = sample(diffuse, x, y);
            const glm::vec4 specular = sample(specularGlossiness, x, y);
            const MetallicRoughness pixel =
                toMetallicRoughness({factors.diffuse * glm::vec3(color), factors.specular * glm::vec3(specular),
                                     factors.glossiness * specular.a});
            for (int channel = 0; channel < 3; ++channel) baseColor.push_back(toByte(toSrgb(pixel.baseColor[channel])));
            baseColor.push_back(toByte(color.a));
            metallicRoughness.insert(metallicRoughness.end(),
                                     {255, toByte(pixel.roughness), toByte(pixel.metallic), 255});
        }
    }
    return {BitmapAccess::adopt(size, std::move(baseColor)), BitmapAccess::adopt(size, std::move(metallicRoughness))};
}

} // namespace deuce::detail
