#include "resources/geometry.hpp"

#include "base/interner.hpp"

#include <glm/common.hpp>

#include <cmath>
#include <numbers>

namespace deuce::detail {
namespace {

void measureGeometry(Geometry& geometry) {
    if (geometry.vertices.empty()) return;
    glm::vec3 min = geometry.vertices.front().position;
    glm::vec3 max = min;
    for (const Vertex& vertex : geometry.vertices) {
        min = glm::min(min, vertex.position);
        max = glm::max(max, vertex.position);
        geometry.hasVertexColors |= vertex.color != glm::u8vec4(255);
        geometry.translucent |= vertex.color.a != 255;
        geometry.wraps |= vertex.uv != glm::clamp(vertex.uv, 0.0F, 1.0F);
    }
    geometry.centre = (min + max) / 2.0F;
    geometry.halfExtent = (max - min) / 2.0F;
    double farthest = 0;
    for (const Vertex& vertex : geometry.vertices) {
        farthest = std::max(farthest, glm::length(glm::dvec3(vertex.position - geometry.centre)));
    }
    for (const glm::vec3 point : geometry.previousPositions) {
        farthest = std::max(farthest, glm::length(glm::dvec3(point - geometry.centre)));
    }
    geometry.radius = geometry.type == GeometryType::Sphere ? 1 : static_cast<float>(farthest);

    const auto normal = [&](std::size_t corner) { return geometry.vertices[geometry.indices[corner]].normal; };
    geometry.faceted = true;
    if (geometry.type == GeometryType::Polyline) return;
    for (std::size_t corner = 0; corner < geometry.indices.size() && geometry.faceted; corner += 3) {
        geometry.faceted = normal(corner) == normal(corner + 1) && normal(corner) == normal(corner + 2);
    }
}

} // namespace

SharedGeometry internGeometry(Geometry geometry) {
    static Interner<Geometry> all;
    measureGeometry(geometry);
    const std::size_t hash = mixHash(hashBytes<Vertex>(geometry.vertices), hashBytes<std::uint32_t>(geometry.indices));
    return all.intern(std::move(geometry), hash);
}

SharedGeometry cachedGeometry(const GeometryKey& key, const std::function<Geometry()>& build) {
    thread_local std::array<std::pair<GeometryKey, std::weak_ptr<const Geometry>>, 32> recent;
    thread_local std::size_t oldest = 0;
    for (const auto& [known, geometry] : recent) {
        if (known != key) continue;
        if (auto alive = geometry.lock()) return alive;
    }
    SharedGeometry geometry = internGeometry(build());
    recent[oldest++ % recent.size()] = {key, geometry};
    return geometry;
}

void addGrid(Geometry& geometry, int across, int down, const std::function<Vertex(double u, double v)>& at) {
    const auto first = static_cast<std::uint32_t>(geometry.vertices.size());
    for (int row = 0; row <= down; ++row) {
        for (int column = 0; column <= across; ++column) {
            const glm::dvec2 uv(static_cast<double>(column) / across, static_cast<double>(row) / down);
            geometry.vertices.push_back(at(uv.x, uv.y));
            geometry.vertices.back().uv = uv;
        }
    }
    const auto addTriangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        const auto point = [&](std::uint32_t corner) { return geometry.vertices[corner].position; };
        if (point(a) == point(b) || point(b) == point(c) || point(c) == point(a)) return;
        geometry.indices.insert(geometry.indices.end(), {a, b, c});
    };
    for (int row = 0; row < down; ++row) {
        for (int column = 0; column < across; ++column) {
            const std::uint32_t topLeft = first + row * (across + 1) + column;
            const std::uint32_t bottomLeft = topLeft + across + 1;
            addTriangle(topLeft, bottomLeft, topLeft + 1);
            addTriangle(topLeft + 1, bottomLeft, bottomLeft + 1);
        }
    }
}

void addRectangle(Geometry& geometry, glm::vec3 centre, glm::vec3 right, glm::vec3 top, int across, int down) {
    const glm::vec3 normal = glm::normalize(glm::cross(top, right));
    addGrid(geometry, across, down, [&](double u, double v) {
        return Vertex{centre + static_cast<float>(u - 0.5) * right + static_cast<float>(0.5 - v) * top, normal};
    });
}

glm::dvec2 unitCircle(double turns) {
    const double quarters = std::floor(turns * 4);
    const double angle = (turns * 4 - quarters) * std::numbers::pi / 2;
    glm::dvec2 point(std::cos(angle), std::sin(angle));
    for (auto left = static_cast<std::int64_t>(quarters) & 3; left > 0; --left) point = {-point.y, point.x};
    return point;
}

} // namespace deuce::detail
