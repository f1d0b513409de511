#include "systems/picking/pick.hpp"

#include "base/parallel.hpp"
#include "scene/world_bounds.hpp"
#include "systems/cameras/cameras.hpp"
#include "systems/deformation/deformed_shape.hpp"
#include "systems/picking/ray_picker.hpp"

#include <algorithm>

namespace deuce {

using namespace detail;

namespace {

/// A node, after the least distance along the ray at which it could be met.
using Candidate = std::pair<float, Index>;

/// Marks the shapes whose spheres the ray passes through, and every line, as those are wider than their spheres.
DEUCE_VECTORISED bool markNearRay(const NodeBlock& block, glm::vec3 origin, glm::vec3 unit,
                                  std::uint8_t* __restrict marks) {
    const WorldBounds& bounds = block.bounds;
    const std::size_t count = block.used;
    const float originSize = std::abs(origin.x) + std::abs(origin.y) + std::abs(origin.z);
    std::uint8_t any = 0;
    for (std::size_t slot = 0; slot < count; ++slot) {
        const float x = bounds.x[slot] - origin.x;
        const float y = bounds.y[slot] - origin.y;
        const float z = bounds.z[slot] - origin.z;
        const float along = x * unit.x + y * unit.y + z * unit.z;
        const glm::vec3 aside(x - along * unit.x, y - along * unit.y, z - along * unit.z);
        const float radius = bounds.radius[slot] + 2e-6F * (bounds.radius[slot] + std::abs(along) + originSize);
        const int meets =
            static_cast<int>(glm::dot(aside, aside) <= radius * radius) & static_cast<int>(along >= -radius);
        const int isLine = static_cast<int>((bounds.traits[slot] & trait::pixelWidth) != 0);
        marks[slot] = (meets | isLine) & static_cast<int>(bounds.radius[slot] > 0);
        any |= marks[slot];
    }
    return any != 0;
}

/// Whether the ray passes within the sphere of a line, made wider by the line's own width.
bool passesLine(NodeRef line, const View& view, const Ray& ray) {
    const glm::vec3 centre = line.block.bounds.centre(line.slot);
    const double radius = line.block.bounds.radius[line.slot];
    const double pixelSize = (view.orthographic ? 1 : view.toView(centre).z + radius) / view.focalLength;
    const double aside = glm::length(glm::cross(glm::dvec3(centre) - ray.origin, glm::normalize(ray.direction)));
    return aside <= radius + line.batchKey().geometry->lineWidth * pixelSize;
}

std::vector<Candidate> candidatesAlong(SceneState& state, const View& view, const Ray& ray) {
    const glm::vec3 origin = ray.origin;
    const glm::vec3 unit = glm::normalize(ray.direction);
    std::vector<Candidate> candidates;
    Column<std::uint8_t> marks{};
    for (Index place = 0; place < state.store.blocks.size(); ++place) {
        const NodeBlock& block = *state.store.blocks[place];
        if (!markNearRay(block, origin, unit, marks.data())) continue;
        for (Index slot = 0; slot < block.used; ++slot) {
            // A shape with no parent is one that a system draws for itself, such as a trail.
            if (marks[slot] == 0 || block.parent[slot] == 0) continue;
            const Index node = place * blockSize + slot;
            const float along = glm::dot(block.bounds.centre(slot) - origin, unit);
            if ((block.bounds.traits[slot] & trait::pixelWidth) == 0) {
                candidates.emplace_back(along - block.bounds.radius[slot] - 1e-5F * std::abs(along), node);
            } else if (passesLine({state, node}, view, ray)) {
                candidates.emplace_back(0, node);
            }
        }
    }
    return candidates;
}

} // namespace

std::optional<Hit> detail::pick(SceneState& state, glm::vec2 pixel, Size size) {
    const Check check("pick");
    check.finite("the pixel", pixel);
    check.size("the size", size);
    const glm::vec2 corner(size.width, size.height);
    if (pixel.x < 0 || pixel.y < 0 || pixel.x > corner.x || pixel.y > corner.y) return std::nullopt;

    const View view = viewOf(state, size);
    updateDeformations(state);
    updateWorldBounds(state.store);
    RayPicker picker(view, pixel);
    std::vector<Candidate> candidates = candidatesAlong(state, view, picker.ray());
    std::make_heap(candidates.begin(), candidates.end(), std::greater{});
    const double distancePerDepth = glm::length(picker.ray().direction);
    for (auto end = candidates.end(); end != candidates.begin(); --end) {
        if (candidates.front().first > picker.depth() * distancePerDepth) break;
        picker.test({state, candidates.front().second});
        std::pop_heap(candidates.begin(), end, std::greater{});
    }
    return picker.hit();
}

} // namespace deuce
