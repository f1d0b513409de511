#include "systems/physics/link_shapes.hpp"

#include "systems/shapes/line3d.hpp"

#include <deuce/shapes/line3d.hpp>
#include <deuce/shapes/mesh.hpp>

#include <glm/gtc/quaternion.hpp>

namespace deuce::detail::physics {
namespace {

// In radii of the ball.
constexpr double rodRadius = 0.09;
constexpr double coilRadius = 0.5;
constexpr double wireRadius = 0.065;

/// A wire along `curve(t)`, for t from 0 to 1. The curve must never run straight away from the y axis for long.
Geometry wireAlong(int pieces, double radius, const std::function<Vec(double)>& curve) {
    constexpr int sides = 8;
    Geometry wire;
    Vec across(1, 0, 0);
    addGrid(wire, sides, pieces, [&](double u, double v) {
        const Vec along = unit(curve(v + 1e-4) - curve(v - 1e-4));
        across = unit(tangential(across, along)); // Carried from ring to ring, so the wire does not twist.
        const glm::dvec2 round = unitCircle(u);
        const Vec normal = round.x * across + round.y * cross(along, across);
        return Vertex{curve(v) + radius * normal, normal};
    });
    return wire;
}

/// Down from the origin, with a short lead at the top and one at the bottom that is inside the ball.
Geometry coilGeometry(double length) {
    const double turns = std::clamp(std::round(2 * length), 7.0, 36.0);
    constexpr int piecesPerTurn = 16;
    return wireAlong(static_cast<int>(turns) * piecesPerTurn, wireRadius, [=](double t) {
        const double widening = std::clamp(std::min(t, 1 - t) * turns - 0.5, 0.0, 1.0);
        const glm::dvec2 round = unitCircle(t * turns) * coilRadius * widening * widening * (3 - 2 * widening);
        return Vec(round.x, -t * length, round.y);
    });
}

/// Along z for one unit, and sagging by one.
Geometry stringGeometry() {
    constexpr int pieces = 16;
    std::vector<glm::vec3> points;
    for (int point = 0; point <= pieces; ++point) {
        const double t = static_cast<double>(point) / pieces;
        points.emplace_back(0, 4 * t * (t - 1), t);
    }
    return polylineThrough(points, 1.5F);
}

/// A node's origin in world space before the latest tick's motion, and after it.
std::array<Vec, 2> pathOfOrigin(const NodeStore& store, const Node& node) {
    glm::vec3 before(0);
    glm::vec3 after(0);
    for (Index above = NodeAccess::index(node); above != none; above = store.parentOf(above)) {
        before = affineOf(store.previousPose(above)).apply(before);
        after = affineOf(store.pose(above)).apply(after);
    }
    return {before, after};
}

} // namespace

LinkShape::LinkShape(SceneState& scene, const LinkFields& link, double ballRadius) : radius(ballRadius) {
    const bool rope = link.kind == LinkFields::Kind::Rope;
    const NodeRef shape = addNode(scene, none, rope ? NodeAccess::typeOf<Line3D>() : NodeAccess::typeOf<Mesh>(), {});
    node = shape.handle();
    Material material{.color = {0.62F, 0.64F, 0.68F}, .specular = 0.6, .gloss = 50};
    SharedGeometry geometry;
    if (rope) {
        material = {.color = {0.42F, 0.4F, 0.38F}, .lit = false};
        geometry = cachedGeometry({"Rope"}, stringGeometry);
    } else if (link.kind == LinkFields::Kind::Rod) {
        geometry =
            cachedGeometry({"Rod"}, [] { return wireAlong(1, rodRadius, [](double t) { return Vec(0, -t, 0); }); });
    } else {
        const double apart = distance(link.ends[0].worldPosition(), link.ends[1].worldPosition());
        proportion = std::clamp(std::round(std::max(link.length, apart) / radius), 4.0, 100.0);
        geometry = cachedGeometry({"Spring", {proportion}}, [this] { return coilGeometry(proportion); });
    }
    scene.store.setShape(shape.index, geometry, glm::vec3(1), material);
    scene.store.setHidden(shape.index, true); // Until it is first posed.
}

Pose LinkShape::poseBetween(const Vec& top, const Vec& bottom, const LinkFields& link, const Vec& gravity) const {
    const double apart = std::max(distance(top, bottom), 1e-6 * radius);
    const Vec direction = top != bottom ? (bottom - top) / distance(top, bottom) : Vec(0, -1, 0);
    if (link.kind == LinkFields::Kind::Rope) {
        // The depth of a parabola of that length, from a shallow one to one that hangs double.
        const double slack = link.length - apart > 1e-4 * link.length ? link.length - apart : 0;
        const double sag = std::max(std::sqrt(slack * (3 * apart / 8 + slack / 4)), 1e-5 * apart);
        return {top, rotationOf(lookAtBasis(direction, gravity != Vec(0) ? -gravity : Vec(0, 1, 0))),
                Vec(apart, sag, apart)};
    }
    // The shortest turn from straight down, which does not spin a coil as it swings.
    const glm::dquat turn = direction.y < 1 - 1e-9
                                ? normalize(glm::dquat(1 - direction.y, cross(Vec(0, -1, 0), direction)))
                                : glm::dquat(0, 1, 0, 0);
    return {top, glm::quat(turn), Vec(radius, apart / proportion, radius)};
}

void LinkShape::pose(const LinkFields& link, const Vec& gravity) const {
    if (!node.alive()) return;
    NodeStore& store = NodeAccess::stateOfLive(node).store;
    const Index index = NodeAccess::index(node);
    const bool shown =
        link.ends[0].alive() && link.ends[1].alive() && store.visibleInTree(NodeAccess::index(link.ends[0]));
    store.setHidden(index, !shown);
    if (!shown) return;
    const std::array<Vec, 2> bottom = pathOfOrigin(store, link.ends[0]);
    const std::array<Vec, 2> top = pathOfOrigin(store, link.ends[1]);
    for (const Move move : {Move::Jump, Move::Motion}) {
        const std::size_t when = move == Move::Jump ? 0 : 1;
        const Pose pose = poseBetween(top[when], bottom[when], link, gravity);
        store.setPosition(index, pose.position, move);
        store.setRotation(index, pose.rotation, move);
        store.setScale(index, pose.scale, move);
    }
}

void LinkShape::remove() const {
    if (node.alive()) NodeAccess::stateOfLive(node).store.remove(NodeAccess::index(node));
}

} // namespace deuce::detail::physics
