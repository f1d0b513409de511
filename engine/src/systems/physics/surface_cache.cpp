#include "systems/physics/surface_cache.hpp"

#include "dynamics/surfaces/surfaces.hpp"
#include "systems/shapes/contour.hpp"

namespace deuce::detail::physics {
namespace {

SharedSurface buildTriangles(const SurfaceKey& key) {
    const glm::dmat3& stretch = key.stretch;
    // The cofactors turn normals even where the stretch has no inverse.
    const glm::dmat3 cofactors(cross(stretch[1], stretch[2]), cross(stretch[2], stretch[0]),
                               cross(stretch[0], stretch[1]));
    std::vector<Vec> positions;
    std::vector<glm::vec3> normals;
    positions.reserve(key.geometry->vertices.size());
    normals.reserve(key.geometry->vertices.size());
    for (const Vertex& vertex : key.geometry->vertices) {
        positions.push_back(stretch * Vec(vertex.position));
        normals.emplace_back(unit(cofactors * Vec(vertex.normal)));
    }
    return makeTriangleSurface(std::move(positions), std::move(normals), key.geometry->indices, key.solid);
}

SharedSurface buildSurface(const SurfaceKey& key) {
    const Vec size(length(key.stretch[0]), length(key.stretch[1]), length(key.stretch[2]));
    switch (key.kind) {
    case SurfaceKey::Kind::None: return nullptr;
    case SurfaceKey::Kind::Box: return makeBoxSurface(size / 2.0);
    case SurfaceKey::Kind::Cylinder: return makeCylinderSurface(std::max(size.x, size.z), size.y / 2);
    case SurfaceKey::Kind::Triangles: return buildTriangles(key);
    case SurfaceKey::Kind::Round: {
        const Revolution& revolution = key.geometry->revolution;
        const double tube = revolution.segments > 0 ? revolution.tubeRadius : 1;
        return makeRoundSurface((1 - tube) * maxOf(size), tube * maxOf(size), !key.solid);
    }
    case SurfaceKey::Kind::Revolved: break;
    }
    std::vector<glm::dvec2> profile;
    for (const glm::vec2 point : key.geometry->revolution.profile)
        profile.emplace_back(size.x * point.x, key.stretch[1].y * point.y);
    constexpr double noVisibleBend = 0.9999;
    return makeRevolvedSurface(profile, key.smooth ? smoothBend : noVisibleBend, key.solid);
}

} // namespace

SharedSurface SurfaceCache::get(const SurfaceKey& key) {
    if (key.kind != SurfaceKey::Kind::Triangles && key.kind != SurfaceKey::Kind::Revolved) return buildSurface(key);
    if (entries.size() > 2 * sizeWhenPruned) {
        std::erase_if(entries, [](const auto& entry) { return entry.second.surface.expired(); });
        sizeWhenPruned = entries.size();
    }
    const glm::vec3 size(key.stretch[0].x, key.stretch[1].y, key.stretch[2].z);
    Entry& entry = entries[{key.geometry.get(), size.x, size.y, size.z}];
    SharedSurface surface = entry.key.matches(key) ? entry.surface.lock() : nullptr;
    if (!surface) entry = {key, surface = buildSurface(key)};
    return surface;
}

} // namespace deuce::detail::physics
