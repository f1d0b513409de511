#include "systems/picking/ray_picker.hpp"

#include "resources/pixels.hpp"
#include "resources/triangle_tree.hpp"
#include "scene/deformation.hpp"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <numbers>

namespace deuce::detail {
namespace {

/// Builds a geometry's tree when a ray first comes near it.
class TriangleTrees final : public System {
public:
    explicit TriangleTrees(SceneState& /*state*/) {}

    const TriangleTree& of(const SharedGeometry& geometry) {
        if (const auto known = trees.find(geometry); known != trees.end()) return known->second;
        std::erase_if(trees, [](const auto& known) { return known.first.expired(); });
        return trees.emplace(geometry, TriangleTree(*geometry)).first->second;
    }

private:
    std::map<std::weak_ptr<const Geometry>, TriangleTree, std::owner_less<>> trees;
};

double alphaOf(const Material& material, const Bitmap& bitmap, glm::dvec2 uv) {
    if (!isTranslucent(bitmap)) return 1;
    const glm::dvec2 tiled = uv * glm::dvec2(material.tiling) + glm::dvec2(material.offset);
    const glm::ivec2 size(bitmap.width(), bitmap.height());
    const glm::ivec2 texel = glm::min(glm::ivec2(glm::fract(tiled) * glm::dvec2(size)), size - 1);
    return bitmap.pixel(texel.x, texel.y).a / 255.0;
}

} // namespace

/// A shape's unit geometry, and where it is drawn.
struct RayPicker::Instance {
    Instance(NodeRef node, const View& view) : node(node), geometry(*node.batchKey().geometry) {
        const Affine world = node.store().world(node.index);
        origin = world.origin;
        for (int axis = 0; axis < 3; ++axis) {
            axes[axis] = glm::dvec3(world.linear[axis]) * double{node.block.size[node.slot][axis]};
            if (geometry.type == GeometryType::Billboard)
                axes[axis] = glm::dvec3(view.axes[axis]) * glm::length(axes[axis]);
        }
        cofactors = {glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1])};
        volume = glm::dot(axes[0], cofactors[0]);
        if (const Deformation* deformed = node.store().deformation(node.block, node.slot)) {
            deformedVertices = deformed->vertices(node);
        }
    }

    [[nodiscard]] glm::dvec3 toWorld(const Vertex& vertex) const { return axes * glm::dvec3(vertex.position) + origin; }
    [[nodiscard]] const Vertex& vertex(std::size_t index) const {
        return (deformedVertices.empty() ? geometry.vertices : deformedVertices)[index];
    }
    [[nodiscard]] double handedness() const { return volume < 0 ? -1 : 1; }
    [[nodiscard]] glm::dvec3 normalToWorld(glm::dvec3 normal) const { return cofactors * normal * handedness(); }
    /// Only for a shape that is not scaled flat. Depths along the ray stay the same.
    [[nodiscard]] Ray toLocal(const Ray& ray) const {
        return {(ray.origin - origin) * cofactors / volume, ray.direction * cofactors / volume};
    }

    NodeRef node;
    const Geometry& geometry;
    glm::dvec3 origin{};
    glm::dmat3 axes{};
    glm::dmat3 cofactors{};
    double volume = 0;
    std::vector<Vertex> deformedVertices; ///< Empty for a rigid shape.
};

RayPicker::RayPicker(const View& view, glm::vec2 pixel)
    : view(view), pixel(pixel), worldRay(view.rayThrough(pixel)), maxDepth(view.farPlane > 0 ? view.farPlane : 1e300) {}

void RayPicker::test(NodeRef shape) {
    const Instance instance(shape, view);
    const std::size_t triangles = instance.geometry.indices.size() / 3;
    const bool flat = !std::isnormal(instance.volume);
    if (instance.geometry.type == GeometryType::Polyline) {
        testPolyline(instance);
    } else if (instance.geometry.type == GeometryType::Sphere && !flat) {
        testSphere(instance);
    } else if (flat || triangles <= 16 || !instance.deformedVertices.empty()) {
        for (std::size_t triangle = 0; triangle < triangles; ++triangle) testTriangle(instance, triangle);
    } else {
        const TriangleTree& tree = shape.state.system<TriangleTrees>().of(shape.batchKey().geometry);
        tree.forEachNear(instance.toLocal(worldRay), maxDepth,
                         [&](std::size_t triangle) { testTriangle(instance, triangle); });
    }
}

void RayPicker::testSphere(const Instance& shape) {
    // From the point of closest approach, which keeps its digits when the ball is small and far.
    const Ray local = shape.toLocal(worldRay);
    const double speedSquared = glm::dot(local.direction, local.direction);
    const double middle = -glm::dot(local.origin, local.direction) / speedSquared;
    const glm::dvec3 closest = local.origin + local.direction * middle;
    const double halfSquared = (1 - glm::dot(closest, closest)) / speedSquared;
    if (!(halfSquared >= 0)) return;
    for (const double side : {-1.0, 1.0}) {
        const double further = side * std::sqrt(halfSquared);
        const glm::dvec3 point = closest + local.direction * further;
        const glm::dvec2 uv(glm::fract(std::atan2(point.z, point.x) / (2 * std::numbers::pi)),
                            std::acos(std::clamp(point.y, -1.0, 1.0)) / std::numbers::pi);
        keepIfNearest(shape, {middle + further, shape.normalToWorld(point), uv, side < 0});
    }
}

void RayPicker::testTriangle(const Instance& shape, std::size_t triangle) {
    const auto corner = [&](std::size_t which) -> const Vertex& {
        return shape.vertex(shape.geometry.indices[3 * triangle + which]);
    };
    const glm::dvec3 first = shape.toWorld(corner(0));
    const glm::dvec3 toSecond = shape.toWorld(corner(1)) - first;
    const glm::dvec3 toThird = shape.toWorld(corner(2)) - first;
    const glm::dvec3 face = glm::cross(toThird, toSecond);
    const double slant = glm::dot(face, worldRay.direction);
    if (slant == 0) return;

    // Cramer's rule. The slack closes the cracks that rounding would open along shared edges.
    const glm::dvec3 fromFirst = worldRay.origin - first;
    const glm::dvec3 moment = glm::cross(fromFirst, worldRay.direction);
    const double second = glm::dot(toThird, moment) / slant;
    const double third = -glm::dot(toSecond, moment) / slant;
    const glm::dvec3 weights(1 - second - third, second, third);
    if (!(std::min({weights.x, weights.y, weights.z}) >= -1e-9)) return;

    Intersection intersection{-glm::dot(face, fromFirst) / slant, {}, {}, slant * shape.handedness() < 0, 0};
    for (int which = 0; which < 3; ++which) {
        intersection.normal += shape.normalToWorld(corner(which).normal) * weights[which];
        intersection.uv += glm::dvec2(corner(which).uv) * weights[which];
        intersection.alpha += corner(which).color.a / 255.0 * weights[which];
    }
    const bool smooth = shape.node.batchKey().material.shading != Shading::Flat && glm::length(intersection.normal) > 0;
    if (!smooth) intersection.normal = face * shape.handedness();
    keepIfNearest(shape, intersection);
}

void RayPicker::testPolyline(const Instance& shape) {
    const std::vector<std::uint32_t>& pairs = shape.geometry.indices;
    const auto point = [&](std::size_t at) -> const Vertex& { return shape.vertex(pairs.empty() ? at : pairs[at]); };
    const std::size_t points = pairs.empty() ? shape.geometry.vertices.size() : pairs.size();
    const glm::dvec2 aim(pixel.x - view.size.width / 2.0, view.size.height / 2.0 - pixel.y);
    const auto divisor = [&](glm::dvec3 seen) { return view.orthographic ? 1 : seen.z; };
    const auto onScreen = [&](glm::dvec3 seen) { return glm::dvec2(seen) * (view.focalLength / divisor(seen)); };
    for (std::size_t end = 1; end < points; end += pairs.empty() ? 1 : 2) {
        const glm::dvec3 from = view.toView(shape.toWorld(point(end - 1)));
        const glm::dvec3 to = view.toView(shape.toWorld(point(end)));
        if (std::max(from.z, to.z) <= view.nearPlane) continue;
        // The part that is ahead of the camera, as shares of the segment.
        const double cut = std::max<double>(view.nearPlane, 1e-6 * std::max(from.z, to.z));
        const double start = from.z < cut ? (cut - from.z) / (to.z - from.z) : 0;
        const double stop = to.z < cut ? (cut - from.z) / (to.z - from.z) : 1;
        const glm::dvec3 a = glm::mix(from, to, start);
        const glm::dvec3 b = glm::mix(from, to, stop);

        const glm::dvec2 run = onScreen(b) - onScreen(a);
        const double across =
            run == glm::dvec2(0) ? 0 : std::clamp(glm::dot(aim - onScreen(a), run) / glm::dot(run, run), 0.0, 1.0);
        if (glm::distance(onScreen(a) + run * across, aim) > shape.geometry.lineWidth / 2) continue;
        const double share = glm::mix(start, stop, across * divisor(a) / glm::mix(divisor(b), divisor(a), across));
        const glm::dvec2 uv = glm::mix(glm::dvec2(point(end - 1).uv), glm::dvec2(point(end).uv), share);
        keepIfNearest(shape, {glm::mix(from.z, to.z, share), -worldRay.direction, uv});
    }
}

void RayPicker::keepIfNearest(const Instance& shape, const Intersection& intersection) {
    if (!(intersection.depth > view.nearPlane && intersection.depth < maxDepth)) return;
    const Material& material = shape.node.batchKey().material;
    if (!intersection.front && !material.twoSided && !material.back) return;

    double alpha = intersection.alpha;
    if (!intersection.front && material.back) {
        alpha *= material.back->color.a *
                 alphaOf(material, material.back->bitmap, {1 - intersection.uv.x, intersection.uv.y});
    } else {
        alpha *= shape.node.block.color[shape.node.slot].a * alphaOf(material, material.bitmap, intersection.uv);
    }
    if (alpha <= 0 || alpha < material.alphaCutoff - 1e-6) return;

    maxDepth = intersection.depth;
    nearest = {shape.node.handle(), worldRay.origin + worldRay.direction * intersection.depth,
               glm::normalize(intersection.front ? intersection.normal : -intersection.normal), intersection.uv};
}

} // namespace deuce::detail
