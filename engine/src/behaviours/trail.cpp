#include "shapes/line3d.hpp"
#include "shapes/shape_parts.hpp"

#include <deuce/behaviours/trail.hpp>

namespace deuce {

using namespace detail;

/// Owns a line that has no parent, so that it is in world space and no walk of the tree meets it.
struct detail::TrailPath {
    struct Mark {
        glm::vec3 point;
        double time;
    };

    explicit TrailPath(SceneState& state) : line(addNode(state, none, NodeKind::Line3D, {}).handle().as<Line3D>()) {}
    TrailPath(const TrailPath&) = delete;
    TrailPath& operator=(const TrailPath&) = delete;
    ~TrailPath() {
        if (SceneState* state = NodeAccess::state(line)) state->store.remove(NodeAccess::index(line));
    }

    Line3D line;
    std::deque<Mark> marks;
};

namespace {

constexpr double mostTrailMarks = 1024;

void checkTrail(const Trail& trail, Node node) {
    const Check check(node, "Trail");
    check.positive("seconds", trail.seconds);
    check.color("color", trail.color);
    lineWidthOf(check, trail.width);
}

/// A node's origin in world space before the tick's motion, and after it. A jump is in both.
std::pair<glm::vec3, glm::vec3> strideOf(NodeRef node) {
    const NodeStore& store = node.store();
    glm::vec3 from(0);
    glm::vec3 to(0);
    for (Index above = node.index; above != none; above = store.parentOf(above)) {
        from = affineOf(store.previousPose(above)).apply(from);
        to = affineOf(store.pose(above)).apply(to);
    }
    return {from, to};
}

void drawTrail(const Trail& trail, double now) {
    const std::deque<TrailPath::Mark>& marks = trail.path->marks;
    Geometry geometry = polylineThrough(trail.points(), static_cast<float>(trail.width));
    for (std::size_t mark = 0; trail.fades && mark < marks.size(); ++mark) {
        const double youth = std::max(0.0, 1 - (now - marks[mark].time) / trail.seconds);
        geometry.vertices[mark].color.a = static_cast<std::uint8_t>(std::lround(255 * youth));
    }
    const NodeRef line = resolve(trail.path->line, "Trail");
    line.block.size[line.slot] = glm::vec3(1);
    line.store().setColor(line.index, trail.color);
    line.store().setLook(line.index, shareGeometry(std::move(geometry)), {.lit = false, .castsShadow = false});
}

} // namespace

std::vector<glm::vec3> Trail::points() const {
    std::vector<glm::vec3> all;
    if (!path) return all;
    all.reserve(path->marks.size());
    for (const TrailPath::Mark& mark : path->marks) all.push_back(mark.point);
    return all;
}

void Trail::onAttach(Node node) {
    SceneState& state = resolve(node, "attach").state;
    checkTrail(*this, node);
    path = std::make_shared<TrailPath>(state);
}

void Trail::lateUpdate(Node node, const Tick& tick) const {
    checkTrail(*this, node);
    const NodeRef leader = resolve(node, "Trail");
    std::deque<TrailPath::Mark>& marks = path->marks;
    const auto [from, to] = strideOf(leader);
    if (marks.empty() || marks.back().point != from) marks = {{from, tick.time - tick.dt}};

    // The newest mark always follows the node, and stays behind only once it is far enough from the one before.
    const std::size_t count = marks.size();
    if (count >= 2 && marks[count - 1].time - marks[count - 2].time < seconds / mostTrailMarks) marks.pop_back();
    marks.push_back({to, tick.time});
    while (tick.time - marks.front().time > seconds + 1e-9) marks.pop_front();

    drawTrail(*this, tick.time);
    path->line.setVisible(leader.store().shown(leader.index));
}

} // namespace deuce
