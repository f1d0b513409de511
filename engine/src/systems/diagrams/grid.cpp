#include "resources/geometry.hpp"
#include "scene/check.hpp"

#include <deuce/diagrams/grid.hpp>
#include <deuce/shapes/line3d.hpp>

#include <algorithm>

namespace deuce {

using namespace detail;

namespace {

/// Adds lines from `-half` to `half`, at each multiple of `spacing` along `across` that is within `span`.
void addGridLines(Group grid, const Grid::Options& options, glm::dvec3 half, glm::dvec3 across, double span) {
    const Line3D::Options line{.points = {-half, half},
                               .width = options.lineWidth,
                               .material = {.color = options.color, .castsShadow = false}};
    const auto last = static_cast<int>(span / 2 / options.spacing + 1e-9);
    for (int step = -last; step <= last; ++step) grid.add<Line3D>(line).setPosition(across * (step * options.spacing));
}

} // namespace

void Grid::build(Group self, const Options& options) {
    const Check check(self, "Grid");
    check.length("width", options.width);
    check.length("height", options.height);
    check.positive("spacing", options.spacing);
    check.range("the number of cells each way", std::max(options.width, options.height) / options.spacing, 0,
                maxSegments);
    check.range("alignment", static_cast<int>(options.alignment), 0, static_cast<int>(Alignment::YZ));
    const glm::dvec3 right = options.alignment == Alignment::YZ ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0);
    const glm::dvec3 top = options.alignment == Alignment::XY ? glm::dvec3(0, 1, 0) : glm::dvec3(0, 0, 1);
    addGridLines(self, options, top * (options.height / 2), right, options.width);
    addGridLines(self, options, right * (options.width / 2), top, options.height);
}

} // namespace deuce
