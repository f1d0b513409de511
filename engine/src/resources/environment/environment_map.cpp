#include "resources/environment/environment_map.hpp"

#include <glm/mat3x3.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

namespace deuce::detail {

namespace {

/// Half vector number `index` of `count`, spread as GGX spreads them about +z. The points are a Fibonacci lattice.
glm::vec3 ggxHalfVector(int index, int count, float alpha) {
    const float share = (static_cast<float>(index) + 0.5F) / static_cast<float>(count);
    const float cosineSquared = (1 - share) / (1 + (alpha * alpha - 1) * share);
    const float angle = 2.39996323F * static_cast<float>(index);
    return {std::sqrt(1 - cosineSquared) * glm::vec2(std::cos(angle), std::sin(angle)), std::sqrt(cosineSquared)};
}

/// Without its factor of 1/π.
float ggxDistribution(float cosineSquared, float alpha) {
    const float spread = cosineSquared * (alpha * alpha - 1) + 1;
    return alpha * alpha / (spread * spread);
}

/// A light so small and bright, such as the sun, that sampling would show it as a cluster of spots.
struct BrightSpot {
    glm::vec3 direction;
    glm::vec3 power; ///< Light times solid angle.
};

std::vector<CubeMap> mipsOf(CubeMap sharp) {
    std::vector<CubeMap> mips;
    mips.push_back(std::move(sharp));
    while (mips.back().side > 8) mips.push_back(mips.back().halved());
    return mips;
}

/// Dims the brightest parts of `sharp`, and returns what it took. `coarse` is one of its mip levels.
std::vector<BrightSpot> takeBrightSpots(CubeMap& sharp, const CubeMap& coarse) {
    constexpr std::ptrdiff_t maxSpots = 256; // Each costs a sum over the blurred maps.
    constexpr float minContrast = 12;        // Over the mean. Sampling copes with less.
    const auto brightness = [](glm::vec3 light) { return light.x + light.y + light.z; };
    std::vector<float> ranked(coarse.light.size());
    std::transform(coarse.light.begin(), coarse.light.end(), ranked.begin(), brightness);
    const double mean = std::accumulate(ranked.begin(), ranked.end(), 0.0) / static_cast<double>(ranked.size());
    std::nth_element(ranked.begin(), ranked.end() - maxSpots, ranked.end());
    const float limit = std::max(*(ranked.end() - maxSpots), minContrast * static_cast<float>(mean));

    std::vector<BrightSpot> spots;
    const auto scale = static_cast<std::size_t>(sharp.side / coarse.side);
    for (std::size_t texel = 0; texel < coarse.light.size(); ++texel) {
        if (brightness(coarse.light[texel]) <= limit) continue;
        const float kept = limit / brightness(coarse.light[texel]);
        const float distance = glm::length(coarse.centreOf(texel));
        const float solidAngle = 4 / (static_cast<float>(coarse.side * coarse.side) * distance * distance * distance);
        spots.push_back({coarse.centreOf(texel) / distance, coarse.light[texel] * ((1 - kept) * solidAngle)});
        const std::size_t corner = (texel / coarse.side * sharp.side + texel % coarse.side) * scale;
        for (std::size_t at = 0; at < scale * scale; ++at)
            sharp.light[corner + at / scale * sharp.side + at % scale] *= kept;
    }
    return spots;
}

/// For a narrow lobe. Each sample reads a mip level as coarse as the gap to the next, so that no bright spot is missed.
CubeMap blurBySampling(const std::vector<CubeMap>& mips, std::span<const BrightSpot> spots, int side, float alpha,
                       int count) {
    struct Sample {
        glm::vec3 direction;
        const CubeMap* source;
    };
    std::vector<Sample> samples;
    float total = 0;
    for (int index = 0; index < count; ++index) {
        const glm::vec3 half = ggxHalfVector(index, count, alpha);
        const glm::vec3 light = 2 * half.z * half - glm::vec3(0, 0, 1);
        if (light.z <= 0) continue;
        const float texelsPerSample = 6.0F * EnvironmentMap::side * EnvironmentMap::side /
                                      (static_cast<float>(count) * ggxDistribution(half.z * half.z, alpha));
        const auto level = std::clamp<long>(std::lround(0.5F * std::log2(texelsPerSample) + 0.25F), 0,
                                            static_cast<long>(mips.size()) - 1);
        samples.push_back({light, &mips[level]});
        total += light.z;
    }
    return CubeMap::sampling(side, [&](glm::vec3 normal) {
        const glm::vec3 across = glm::normalize(glm::cross(glm::vec3(0, 1, 0), normal));
        const glm::mat3 axes(across, glm::cross(normal, across), normal);
        glm::vec3 sum(0);
        for (const Sample& sample : samples) sum += sample.source->toward(axes * sample.direction) * sample.direction.z;
        for (const BrightSpot& spot : spots) {
            const float cosine = std::max(glm::dot(normal, spot.direction), 0.0F);
            const float samplesPerSteradian =
                static_cast<float>(count) * ggxDistribution((1 + cosine) / 2, alpha) / (4 * std::numbers::pi_v<float>);
            sum += spot.power * (cosine * samplesPerSteradian);
        }
        return sum / total;
    });
}

/// For a wide lobe: the sum over every texel of a small map.
CubeMap blurBySumming(const CubeMap& source, int side, float alpha) {
    std::vector<glm::vec4> texels; // Direction, and solid angle but for a constant.
    for (std::size_t texel = 0; texel < source.light.size(); ++texel) {
        const float inverseDistance = 1 / glm::length(source.centreOf(texel));
        texels.emplace_back(source.centreOf(texel) * inverseDistance,
                            inverseDistance * inverseDistance * inverseDistance);
    }
    return CubeMap::sampling(side, [&](glm::vec3 normal) {
        glm::vec4 sum(0);
        for (std::size_t texel = 0; texel < texels.size(); ++texel) {
            const float cosine = glm::dot(normal, glm::vec3(texels[texel]));
            if (cosine <= 0) continue;
            sum += glm::vec4(source.light[texel], 1) *
                   (cosine * texels[texel].w * ggxDistribution((1 + cosine) / 2, alpha));
        }
        return glm::vec3(sum) / sum.w;
    });
}

} // namespace

EnvironmentMap prefilter(CubeMap sharp) {
    std::vector<CubeMap> mips = mipsOf(sharp);
    const std::vector<BrightSpot> spots = takeBrightSpots(sharp, mips[2]);
    const std::vector<CubeMap> dimmed = mipsOf(std::move(sharp));
    const auto alphaAt = [](float level) { return std::pow(level / (EnvironmentMap::levelCount - 1), 3.0F); };
    const std::array<CubeMap, 4> blurred{blurBySampling(dimmed, spots, mips[2].side, alphaAt(2), 32),
                                         blurBySampling(dimmed, spots, mips[3].side, alphaAt(3), 96),
                                         blurBySumming(mips[4], mips[4].side, alphaAt(4)),
                                         blurBySumming(mips[4], mips[5].side, alphaAt(5))};
    // The lobe of level 1 is no wider than its texels.
    std::copy(blurred.begin(), blurred.end(), mips.begin() + 2);
    return {std::move(mips)};
}

std::vector<glm::vec2> brdfTable() {
    constexpr int count = 256;
    std::vector<glm::vec2> table(std::size_t{brdfTableSide} * brdfTableSide);
    for (int row = 0; row < brdfTableSide; ++row) {
        const float roughness = static_cast<float>(row) / (brdfTableSide - 1);
        const float alpha = roughness * roughness;
        const auto masking = [&](float cosine) {
            return 2 * cosine / (cosine + std::sqrt(alpha * alpha + (1 - alpha * alpha) * cosine * cosine));
        };
        for (int index = 0; index < count; ++index) {
            const glm::vec3 half = ggxHalfVector(index, count, alpha);
            for (int column = 0; column < brdfTableSide; ++column) {
                const float viewCosine = std::max(static_cast<float>(column) / (brdfTableSide - 1), 0.01F);
                const float toHalf = std::sqrt(1 - viewCosine * viewCosine) * half.x + viewCosine * half.z;
                const float lightCosine = 2 * toHalf * half.z - viewCosine;
                if (lightCosine <= 0) continue;
                const float weight =
                    masking(viewCosine) * masking(lightCosine) * toHalf / (half.z * viewCosine * count);
                const float square = (1 - toHalf) * (1 - toHalf);
                const float fresnel = square * square * (1 - toHalf);
                table[row * brdfTableSide + column] += glm::vec2(1 - fresnel, fresnel) * weight;
            }
        }
    }
    return table;
}

} // namespace deuce::detail
