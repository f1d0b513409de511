#pragma once

#include "support/expect.hpp"

#include <deuce/deuce.hpp>

#include <glm/common.hpp>

#include <cmath>

namespace deuce::test {

inline constexpr Size view{200, 160};
inline constexpr Color red{1, 0, 0};
inline constexpr Color green{0, 1, 0};
inline constexpr Color blue{0, 0, 1};
inline constexpr Color white{1, 1, 1};
inline constexpr Color black{0, 0, 0};

inline Material unlit(Color color) { return {.color = color, .lit = false}; }

/// A bitmap with `colorAt(x, y)` at each pixel.
template <class ColorAt>
Bitmap drawn(Size size, ColorAt colorAt) {
    std::vector<std::uint8_t> rgba;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Color color = colorAt(x, y);
            for (const float part : {color.r, color.g, color.b, color.a}) rgba.push_back(std::lround(part * 255));
        }
    }
    return {size, rgba};
}

inline Bitmap shot(const Scene& scene, int samples = 1) { return Offscreen(view, {samples}).capture(scene); }

/// The pixel on which a point of the world falls.
inline glm::u8vec4 pixelAt(const Bitmap& picture, const Scene& scene, glm::vec3 point) {
    const glm::vec2 pixel = scene.camera().project(point, {picture.width(), picture.height()}).value();
    return picture.pixel(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
}

inline testing::AssertionResult shows(glm::u8vec4 pixel, Color color, double tolerance = 1) {
    const glm::dvec3 error = glm::abs(glm::dvec3(pixel) - 255.0 * glm::dvec3(color.r, color.g, color.b));
    if (std::max({error.x, error.y, error.z}) <= tolerance + 0.5) return testing::AssertionSuccess();
    return near(glm::dvec3(pixel), 255.0 * glm::dvec3(color.r, color.g, color.b), 0);
}

/// The sRGB colour of an amount of light.
inline Color ofLight(glm::dvec3 light) {
    const auto encode = [](double part) {
        return static_cast<float>(part <= 0.0031308 ? 12.92 * part
                                                    : 1.055 * std::pow(std::min(part, 1.0), 1 / 2.4) - 0.055);
    };
    return {encode(light.x), encode(light.y), encode(light.z)};
}

inline Color ofLight(double light) { return ofLight(glm::dvec3(light)); }

inline double lightOf(std::uint8_t byte) {
    return byte <= 10 ? byte / 255.0 / 12.92 : std::pow((byte / 255.0 + 0.055) / 1.055, 2.4);
}

/// How many pixels `holds(x, y, pixel)` is true of.
template <class Holds>
int countPixels(const Bitmap& picture, Holds holds) {
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) count += holds(x, y, picture.pixel(x, y)) ? 1 : 0;
    }
    return count;
}

inline int countShowing(const Bitmap& picture, Color color, double tolerance = 1) {
    const glm::ivec3 wanted(glm::round(255.0F * glm::vec3(color.r, color.g, color.b)));
    return countPixels(picture, [&](int, int, glm::u8vec4 pixel) {
        const glm::ivec3 error = glm::abs(glm::ivec3(pixel) - wanted);
        return std::max({error.x, error.y, error.z}) <= tolerance;
    });
}

/// How many pixels differ by more than `tolerance` in some channel.
inline int countDifferent(const Bitmap& one, const Bitmap& other, int tolerance) {
    return countPixels(one, [&](int x, int y, glm::u8vec4 pixel) {
        const glm::ivec4 error = glm::abs(glm::ivec4(pixel) - glm::ivec4(other.pixel(x, y)));
        return std::max({error.x, error.y, error.z, error.w}) > tolerance;
    });
}

} // namespace deuce::test
