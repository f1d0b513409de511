// Draws court.png, ball.png and poster.png into the folder named on the command line.

#include <deuce/base/error.hpp>
#include <deuce/materials/bitmap.hpp>

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numbers>
#include <vector>

namespace {

using glm::vec2;
using glm::vec3;

constexpr float pi = std::numbers::pi_v<float>;
const vec3 white(250, 250, 245);

/// Asks `colorAt` for the centre of each pixel, counted from the top left. Channels run from 0 to 255.
template <class ColorAt>
deuce::Bitmap paint(deuce::Size size, ColorAt colorAt) {
    std::vector<std::uint8_t> rgba;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const glm::u8vec4 pixel(glm::round(glm::clamp(colorAt(vec2(x, y) + 0.5F), 0.0F, 255.0F)), 255);
            rgba.insert(rgba.end(), {pixel.r, pixel.g, pixel.b, pixel.a});
        }
    }
    return {size, rgba};
}

/// Lays `ink` over `color` where `distance`, in pixels, is negative. The edge is smooth.
void fill(vec3& color, vec3 ink, float distance) {
    color = glm::mix(color, ink, std::clamp(0.5F - distance, 0.0F, 1.0F));
}

/// How far outside a rectangle the point is; negative inside.
float outside(vec2 point, vec2 least, vec2 most) {
    const vec2 beyond = glm::max(least - point, point - most);
    return std::max(beyond.x, beyond.y);
}

deuce::Bitmap court() {
    constexpr deuce::Size size{1590, 900};
    constexpr float pixelsAMetre = 51;
    // From the centre of the court, in metres, as the rules of tennis give them.
    constexpr float baseline = 11.885F;
    constexpr float serviceLine = 6.4F;
    constexpr float doubles = 5.485F;
    constexpr float singles = 4.115F;
    constexpr float post = doubles + 0.914F;
    constexpr float line = 0.12F; // Wider than paint is, so that the far lines show in a small window.
    return paint(size, [&](vec2 pixel) {
        const vec2 point = glm::abs(pixel - vec2(size.width, size.height) / 2.0F) / pixelsAMetre;
        vec3 color(178, 74, 56);
        const auto rectangle = [&](vec3 ink, vec2 least, vec2 most) {
            fill(color, ink, outside(point, least, most) * pixelsAMetre);
        };
        rectangle({52, 128, 84}, {-1, -1}, {baseline, doubles});
        rectangle(white, {baseline - line, -1}, {baseline, doubles});
        rectangle(white, {-1, doubles - line}, {baseline, doubles});
        rectangle(white, {-1, singles - line}, {baseline, singles});
        rectangle(white, {serviceLine - line, -1}, {serviceLine, singles});
        rectangle(white, {-1, -1}, {serviceLine, line / 2});
        rectangle(white, {baseline - 3 * line, -1}, {baseline, line / 2});
        const vec3 dark(28, 38, 36);
        rectangle(dark, {-1, -1}, {0.11F, post});
        rectangle(white, {-1, -1}, {0.045F, post});
        fill(color, dark, (glm::distance(point, {0, post}) - 0.17F) * pixelsAMetre);
        return color;
    });
}

/// From -1 to 1, and fixed for each cell of a unit grid.
float speckle(vec3 point) {
    const glm::uvec3 cell(point + 1000.0F);
    std::uint32_t hash = cell.x * 0x9E3779B1U + cell.y * 0x85EBCA77U + cell.z * 0xC2B2AE3DU;
    for (int round = 0; round < 2; ++round) hash = (hash ^ (hash >> 15U)) * 0x2C1B3C6DU;
    return static_cast<float>(hash >> 30U) / 1.5F - 1;
}

/// The curve that parts a unit sphere into two equal dumbbells, one of them lying level about +z.
std::vector<vec3> seam() {
    constexpr int steps = 1200;
    constexpr float wave = 0.23F;
    std::vector<vec3> points;
    for (int step = 0; step < steps; ++step) {
        const float t = 2 * pi * static_cast<float>(step) / steps;
        points.emplace_back((1 - wave) * std::cos(t) - wave * std::cos(3 * t),
                            (1 - wave) * std::sin(t) + wave * std::sin(3 * t),
                            2 * std::sqrt(wave * (1 - wave)) * std::cos(2 * t));
        std::swap(points.back().x, points.back().y);
    }
    return points;
}

deuce::Bitmap ball() {
    constexpr deuce::Size size{768, 384};
    constexpr float pixelsARadian = size.height / pi;
    constexpr float halfSeam = 0.052F;
    return paint(size, [&, curve = seam()](vec2 pixel) {
        const vec2 angles = (pixel - vec2(size.width, size.height) / 2.0F) / pixelsARadian;
        const float ring = std::cos(angles.y);
        const vec3 point(ring * std::sin(angles.x), std::sin(angles.y), ring * std::cos(angles.x));
        float nearest = -1;
        for (const vec3& along : curve) nearest = std::max(nearest, glm::dot(along, point));
        const float fromSeam = std::acos(std::min(nearest, 1.0F)) - halfSeam;

        const float nap = 1 + 0.035F * speckle(point * 90.0F);
        const float groove = 1 - 0.2F * std::exp(-std::max(fromSeam, 0.0F) / 0.025F);
        vec3 color = vec3(216, 232, 62) * nap * groove;
        fill(color, white, fromSeam * pixelsARadian);
        return color;
    });
}

/// How far a point is from the middle of a letter's strokes. Letters are centred, and reach 1 up and down.
float fromLetter(char letter, vec2 point) {
    constexpr float half = 0.62F;
    const auto stroke = [](vec2 at, vec2 from, vec2 to) {
        const float along = glm::dot(at - from, to - from) / glm::dot(to - from, to - from);
        return glm::distance(at, glm::mix(from, to, std::clamp(along, 0.0F, 1.0F)));
    };
    const vec2 folded(point.x, std::abs(point.y));
    const float stem = stroke(point, {-half, -1}, {-half, 1});
    if (letter == 'E') {
        return std::min({stem, stroke(folded, {-half, 1}, {0.5F, 1}), stroke(point, {-half, 0}, {0.35F, 0})});
    }
    if (letter == 'D') {
        const vec2 centre(-0.2F, 0);
        if (point.x > centre.x) return std::abs(glm::distance(point, centre) - 1);
        return std::min(stem, stroke(folded, {-half, 1}, {centre.x, 1}));
    }
    if (letter == 'U') {
        constexpr float radius = 0.7F;
        const vec2 centre(0, 1 - radius);
        if (point.y > centre.y) return std::abs(glm::distance(point, centre) - radius);
        return stroke({std::abs(point.x), point.y}, {radius, -1}, {radius, centre.y});
    }
    const vec2 fromCentre = folded - vec2(0.2F, 0);
    const vec2 tip(std::cos(0.9F), std::sin(0.9F));
    if (fromCentre.y * tip.x < fromCentre.x * tip.y) return glm::distance(fromCentre, tip);
    return std::abs(glm::length(fromCentre) - 1);
}

/// A banner, turned a quarter turn anticlockwise as the board's own turn requires.
deuce::Bitmap poster() {
    constexpr deuce::Size size{256, 1024};
    constexpr float pixelsAUnit = 66;
    constexpr std::string_view word = "DEUCE";
    const std::vector<float> centres{-5.05F, -2.5F, -0.05F, 2.6F, 5.15F};
    return paint(size, [&](vec2 pixel) {
        const vec2 point(size.height / 2.0F - pixel.y, pixel.x - size.width / 2.0F);
        const vec3 red(200, 28, 40);
        vec3 color = white;
        const vec2 corner = vec2(size.height, size.width) / 2.0F - 14.0F;
        fill(color, red, std::abs(outside(point, -corner, corner)) - 4);
        for (std::size_t at = 0; at < word.size(); ++at) {
            fill(color, red, (fromLetter(word[at], point / pixelsAUnit - vec2(centres[at], 0)) - 0.24F) * pixelsAUnit);
        }
        return color;
    });
}

} // namespace

int main(int argc, char** argv) {
    try {
        const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
        court().save(folder / "court.png");
        ball().save(folder / "ball.png");
        poster().save(folder / "poster.png");
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
