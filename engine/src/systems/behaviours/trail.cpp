#include "systems/shapes/line3d.hpp"
#include "systems/shapes/shape_parts.hpp"

#include <deuce/behaviours/trail.hpp>

namespace deuce {

using namespace detail;

/// Owns a line that has no parent, so that it is in world space and no walk of the tree meets it.
struct detail::TrailPath {
    struct Sample {
        glm::vec3 point;
        double time;
    };

    explicit TrailPath(const NodeRef& followed)
        : followed(followed.handle()),
          line(addNode(followed.state, none, NodeAccess::typeOf<Line3D>(), {}).handle().as<Line3D>()) {}
    TrailPath(const TrailPath&) = delete;
    TrailPath& operator=(const TrailPath&) = delete;
    ~TrailPath() {
        if (SceneState* state = NodeAccess::state(line)) state->store.remove(NodeAccess::index(line));
    }

    Node followed;
    Line3D line;
    std::deque<Sample> samples;
    std::optional<Attached<Trail>> behaviour; ///< Empty for a Trail that another behaviour holds and calls.
    /// The settings and the tick of the latest late update, until the end of that tick.
    std::optional<std::pair<Trail, Tick>> pending;
    glm::vec3 tickStart{}; ///< Where the node was before that tick's motion.
};

namespace {

constexpr double maxTrailSamples = 1024;

void checkTrail(const Trail& trail, Node node) {
    const Check check(node, "Trail");
    check.positive("seconds", trail.seconds);
    check.color("color", trail.color);
    lineWidthOf(check, trail.width);
}

/// A node's origin in world space before the tick's motion, and after it. A jump is in both.
std::pair<glm::vec3, glm::vec3> motionOf(NodeRef node) {
    const NodeStore& store = node.store();
    glm::vec3 from(0);
    glm::vec3 to(0);
    for (Index above = node.index; above != none; above = store.parentOf(above)) {
        from = affineOf(store.previousPose(above)).apply(from);
        to = affineOf(store.pose(above)).apply(to);
    }
    return {from, to};
}

std::vector<glm::vec3> pointsOf(const TrailPath& path) {
    std::vector<glm::vec3> all;
    all.reserve(path.samples.size());
    for (const TrailPath::Sample& sample : path.samples) all.push_back(sample.point);
    return all;
}

/// Ends the path where the whole tick left the node, since a later behaviour may have moved it, and builds the line.
void finishTrail(TrailPath& path, const Trail& trail, const Tick& tick) {
    const auto [from, to] = motionOf(resolve(path.followed, "Trail"));
    if (from != path.tickStart) path.samples = {{from, tick.time - tick.dt}, {to, tick.time}};
    path.samples.back().point = to;

    Geometry geometry = polylineThrough(pointsOf(path), static_cast<float>(trail.width));
    for (std::size_t sample = 0; trail.fades && sample < path.samples.size(); ++sample) {
        const double opacity = std::max(0.0, 1 - (tick.time - path.samples[sample].time) / trail.seconds);
        geometry.vertices[sample].color.a = static_cast<std::uint8_t>(std::lround(255 * opacity));
    }
    const NodeRef line = resolve(path.line, "Trail");
    line.store().setShape(line.index, internGeometry(std::move(geometry)), glm::vec3(1),
                          {.color = trail.color, .lit = false, .castsShadow = false});
}

/// Keeps each trail's line in step with its node, whatever the order of the behaviours.
class Trails final : public System {
public:
    explicit Trails(SceneState& state) : state(state) {}

    void add(const std::shared_ptr<TrailPath>& path) { paths.push_back(path); }

    void endTick(const Tick& /*tick*/) override {
        std::erase_if(paths, [](const std::weak_ptr<TrailPath>& path) { return path.expired(); });
        for (const auto& weak : paths) {
            const auto path = weak.lock();
            const auto pending = std::exchange(path->pending, std::nullopt);
            if (pending && path->followed.alive()) finishTrail(*path, pending->first, pending->second);
        }
        prepareDraw();
    }

    void prepareDraw() override {
        for (const auto& weak : paths) {
            const auto path = weak.lock();
            if (!path) continue;
            const bool attached = path->behaviour ? path->behaviour->alive() : path->followed.alive();
            const bool visible = attached && state.store.visibleInTree(NodeAccess::index(path->followed));
            if (path->line.visible() != visible) path->line.setVisible(visible);
        }
    }

private:
    SceneState& state;
    std::vector<std::weak_ptr<TrailPath>> paths;
};

} // namespace

std::vector<glm::vec3> Trail::points() const { return path ? pointsOf(*path) : std::vector<glm::vec3>{}; }

void Trail::onAttach(Node node) {
    const NodeRef followed = resolve(node, "attach");
    checkTrail(*this, node);
    path = std::make_shared<TrailPath>(followed);
    followed.state.system<Trails>().add(path);
}

template <>
Attached<Trail> Attacher<Trail>::attach(Node node, Trail behaviour) {
    behaviour.onAttach(node);
    auto* pool = static_cast<PoolOf<Trail>*>(poolFor(node, &PoolOf<Trail>::identity, &PoolOf<Trail>::make));
    const Attached<Trail> attached = handle(node, pool, pool->add(node, std::move(behaviour)));
    attached->path->behaviour = attached;
    return attached;
}

void Trail::lateUpdate(Node node, const Tick& tick) const {
    checkTrail(*this, node);
    std::deque<TrailPath::Sample>& samples = path->samples;
    const auto [from, to] = motionOf(resolve(node, "Trail"));
    if (samples.empty() || samples.back().point != from) samples = {{from, tick.time - tick.dt}};

    // The newest sample always follows the node, and stays behind only once it is far enough from the one before.
    const std::size_t count = samples.size();
    if (count >= 2 && samples[count - 1].time - samples[count - 2].time < seconds / maxTrailSamples) samples.pop_back();
    samples.push_back({to, tick.time});
    while (tick.time - samples.front().time > seconds + 1e-9) samples.pop_front();

    path->followed = node;
    path->tickStart = from;
    path->pending = {{.seconds = seconds, .color = color, .width = width, .fades = fades}, tick};
}

} // namespace deuce
