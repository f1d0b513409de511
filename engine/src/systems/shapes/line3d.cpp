#include "systems/shapes/line3d.hpp"
#include "systems/shapes/shape_parts.hpp"

#include <deuce/shapes/line3d.hpp>

namespace deuce {

using namespace detail;

namespace {

Geometry checkedPolyline(const Check& check, const std::vector<glm::vec3>& points, float width) {
    for (const glm::vec3 point : points) check.finite("each point", point);
    return polylineThrough(points, width);
}

/// The component of a line whose points were set during a tick.
struct LineMotion {
    std::int64_t tick = -1;
    SharedGeometry start; ///< The line as that tick found it.
};

/// Stops drawing a line between its last two sets of points, once a tick has passed without new ones.
class MovingLines final : public System {
public:
    explicit MovingLines(SceneState& state) : state(state) {}

    void endTick(const Tick& tick) override {
        for (const auto& [generation, line] : state.store.components<LineMotion>()) {
            if (line.value.tick != tick.index - 1) continue;
            const BatchKey& key =
                state.store.batchKeys[state.store.block(line.node).batchKey[NodeStore::slot(line.node)]];
            Geometry still = *key.geometry;
            still.previousPositions.clear();
            state.store.setBatchKey(line.node, internGeometry(std::move(still)), key.material);
        }
    }

private:
    SceneState& state;
};

/// Has each point of `next` start the tick where the line's own point of that rank was, or else its last.
void addLineMotion(NodeRef line, Geometry& next) {
    line.state.system<MovingLines>();
    auto& motion = line.component<LineMotion>();
    if (motion.tick != line.state.clock.ticks()) motion = {line.state.clock.ticks(), line.batchKey().geometry};
    const std::vector<Vertex>& start = motion.start->vertices;
    for (std::size_t point = 0; point < next.vertices.size() && !start.empty(); ++point) {
        next.previousPositions.push_back(start[std::min(point, start.size() - 1)].position);
    }
}

} // namespace

float detail::lineWidthOf(const Check& check, double width) {
    check.positive("width", width);
    check.range("width", width, 0, 100);
    return static_cast<float>(width);
}

Geometry detail::polylineThrough(const std::vector<glm::vec3>& points, float width) {
    Geometry line{.type = GeometryType::Polyline, .lineWidth = width};
    line.vertices.reserve(points.size());
    const float last = std::max(1.0F, static_cast<float>(points.size()) - 1);
    for (const glm::vec3 point : points) {
        line.vertices.push_back({point, {0, 0, -1}, {static_cast<float>(line.vertices.size()) / last, 0}});
    }
    return line;
}

Node Line3D::create(Node parent, std::string_view name, const Options& options) {
    const Check check(parent, nodeType, name);
    const SharedGeometry geometry =
        internGeometry(checkedPolyline(check, options.points, lineWidthOf(check, options.width)));
    return addShape(check, geometry, glm::vec3(1), options.material);
}

std::vector<glm::vec3> Line3D::points() const {
    std::vector<glm::vec3> all;
    for (const Vertex& vertex : resolve(*this, "points").batchKey().geometry->vertices) all.push_back(vertex.position);
    return all;
}

void Line3D::setPoints(const std::vector<glm::vec3>& points) const {
    const NodeRef line = resolve(*this, "setPoints");
    Geometry next = checkedPolyline(Check(*this, "setPoints"), points, line.batchKey().geometry->lineWidth);
    if (line.state.move == Move::Motion) addLineMotion(line, next);
    setGeometry(line, internGeometry(std::move(next)));
}

} // namespace deuce
