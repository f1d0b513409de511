#include "systems/shapes/contour.hpp"
#include "systems/shapes/shape_parts.hpp"

#include <deuce/shapes/lathe.hpp>

namespace deuce {

using namespace detail;

namespace {

/// In proportion to the volume that the profile encloses; negative if it runs downward on the outside.
double spunVolume(const std::vector<glm::vec2>& profile) {
    double volume = 0;
    for (std::size_t point = 1; point < profile.size(); ++point) {
        const glm::dvec2 from = profile[point - 1];
        const glm::dvec2 to = profile[point];
        volume += (from.x * from.x + from.x * to.x + to.x * to.x) * (to.y - from.y);
    }
    return volume;
}

} // namespace

Node Lathe::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, nodeType, name);
    std::vector<glm::vec2> profile = distinctPoints(check, "profile", options.profile, 2);
    float widest = 0;
    for (const glm::vec2 point : profile) widest = std::max(widest, point.x);
    for (glm::vec2& point : profile) {
        // A radius such as sin(π) is meant to be 0, whichever way it was rounded.
        if (std::abs(point.x) < widest * 1e-6F) point.x = 0;
        check.length("each radius of the profile", point.x);
    }
    profile = distinctPoints(check, "profile", profile, 2);
    check.range("segmentsW", options.segmentsW, 3, maxSegments);
    check.positive("angle", options.angle);
    check.range("angle", options.angle, 0, 360);

    // A flat ring has no outside, and faces up.
    const double volume = spunVolume(profile);
    if (volume < 0 || (volume == 0 && profile.front().x < profile.back().x))
        std::reverse(profile.begin(), profile.end());
    const std::vector<ContourPoint> contour = contourThrough(profile, profile.front() == profile.back());
    Geometry spun;
    const bool isClosed = profile.front() == profile.back() || (profile.front().x == 0 && profile.back().x == 0);
    if (options.angle == 360 && isClosed) spun.volume = Volume::Slab;
    if (options.angle == 360) spun.revolution = {.profile = profile, .segments = options.segmentsW};
    addSheet(spun, options.segmentsW + 1, contour.size(), [&](std::size_t column, std::size_t row) {
        const double u = static_cast<double>(column) / options.segmentsW;
        const glm::dvec2 around = unitCircle(u * options.angle / 360);
        const auto spin = [around](glm::dvec2 flat) { return glm::vec3(flat.x * around.x, flat.y, flat.x * around.y); };
        const ContourPoint& point = contour[contour.size() - 1 - row];
        return Vertex{spin(point.position), spin(point.normal), {u, 1 - point.along}};
    });
    return addShape(check, internGeometry(std::move(spun)), glm::vec3(1), options.material);
}

} // namespace deuce
