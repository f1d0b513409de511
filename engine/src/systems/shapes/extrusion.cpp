#include "resources/polygon.hpp"
#include "systems/shapes/contour.hpp"
#include "systems/shapes/shape_parts.hpp"

#include <deuce/shapes/extrusion.hpp>

#include <glm/common.hpp>

namespace deuce {

using namespace detail;

namespace {

/// The outline's place at one point of the path.
struct Section {
    glm::dvec3 origin;
    glm::dmat3 axes;  ///< z is along the path.
    glm::dvec3 mitre; ///< The normal of the plane that halves the bend here.
    double along;

    [[nodiscard]] glm::vec3 place(glm::dvec2 point) const {
        const glm::dvec3 square = axes * glm::dvec3(point, 0);
        return origin + square - axes[2] * (glm::dot(square, mitre) / glm::dot(axes[2], mitre));
    }
};

/// Carries the axes along with no twist. A crease comes twice, once for each side.
std::vector<Section> sectionsAlong(const Check& check, const std::vector<glm::vec3>& path) {
    const auto stepAfter = [&](std::size_t point) { return glm::dvec3(path[point + 1]) - glm::dvec3(path[point]); };
    glm::dmat3 axes = lookAtBasis(stepAfter(0), {0, 1, 0});
    std::vector<Section> sections{{path[0], axes, axes[2], 0}};
    double length = 0;
    for (std::size_t point = 1; point < path.size(); ++point) {
        length += glm::length(stepAfter(point - 1));
        const glm::dvec3 ahead = point + 1 < path.size() ? glm::normalize(stepAfter(point)) : axes[2];
        const double bend = glm::dot(axes[2], ahead);
        if (bend < -0.999) check.fail(message("path must not double back, as it does at ", path[point]));
        const glm::dvec3 mitre = glm::normalize(axes[2] + ahead);
        const glm::dmat3 turned(glm::reflect(axes[0], mitre), glm::reflect(axes[1], mitre), ahead);
        if (bend > smoothBend) {
            sections.push_back({path[point], lookAtBasis(mitre, axes[1] + turned[1]), mitre, length});
        } else {
            sections.push_back({path[point], axes, mitre, length});
            sections.push_back({path[point], turned, mitre, length});
        }
        axes = turned;
    }
    for (Section& section : sections) section.along /= length;
    return sections;
}

void addWall(Geometry& geometry, const std::vector<glm::vec2>& outline, const std::vector<Section>& sections) {
    const std::vector<ContourPoint> contour = contourThrough(outline, true);
    addSheet(geometry, contour.size(), sections.size(), [&](std::size_t column, std::size_t at) {
        const ContourPoint& point = contour[column];
        // Both sides of a crease take their position from the first, so that no crack opens between them.
        const Section& placing =
            at > 0 && sections[at - 1].origin == sections[at].origin ? sections[at - 1] : sections[at];
        return Vertex{placing.place(point.position),
                      sections[at].axes * glm::dvec3(point.normal, 0),
                      {point.along, sections[at].along}};
    });
}

void addEnds(Geometry& geometry, const std::vector<glm::vec2>& outline, const std::vector<Section>& sections) {
    glm::vec2 least = outline.front();
    glm::vec2 most = least;
    for (const glm::vec2 corner : outline) {
        least = glm::min(least, corner);
        most = glm::max(most, corner);
    }
    std::vector<std::uint32_t> fill = fillPolygon(outline);
    for (const bool start : {true, false}) {
        const Section& end = start ? sections.front() : sections.back();
        for (const std::uint32_t corner : fill) geometry.indices.push_back(geometry.vertices.size() + corner);
        for (const glm::vec2 corner : outline) {
            const glm::vec2 share = (corner - least) / (most - least);
            geometry.vertices.push_back(
                {end.place(corner), start ? -end.axes[2] : end.axes[2], {start ? share.x : 1 - share.x, 1 - share.y}});
        }
        std::reverse(fill.begin(), fill.end());
    }
}

std::vector<glm::vec2> anticlockwiseOutline(const Check& check, const std::vector<glm::vec2>& given) {
    std::vector<glm::vec2> outline = distinctPoints(check, "outline", given, 3);
    // The first corner may come again at the end, give or take the rounding of a sine.
    if (glm::distance(outline.back(), outline[0]) <= 1e-4F * glm::distance(outline[1], outline[0])) outline.pop_back();
    if (crossesItself(outline)) check.fail("outline must not cross or touch itself");
    const double area = signedArea(outline);
    if (area == 0) check.fail("outline must enclose an area, but its corners are in one line");
    if (area < 0) std::reverse(outline.begin(), outline.end());
    return outline;
}

} // namespace

Node Extrusion::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, nodeType, name);
    const std::vector<glm::vec2> outline = anticlockwiseOutline(check, options.outline);
    const float depth = check.length("depth", options.depth);
    const bool straight = options.path.empty();
    const std::vector<glm::vec3> unitDepth{{0, 0, -0.5}, {0, 0, 0.5}};
    const auto sections = sectionsAlong(check, straight ? unitDepth : distinctPoints(check, "path", options.path, 2));
    Geometry solid{.volume = Volume::Slab};
    addWall(solid, outline, sections);
    addEnds(solid, outline, sections);
    return addShape(check, internGeometry(std::move(solid)), {1, 1, straight ? depth : 1}, options.material);
}

} // namespace deuce
