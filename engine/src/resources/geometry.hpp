#pragma once

#include <deuce/base/values.hpp>

#include <glm/ext/vector_uint4_sized.hpp>

#include <array>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

namespace deuce::detail {

inline constexpr int maxSegments = 1024;

struct Vertex {
    glm::vec3 position{};
    glm::vec3 normal{};
    glm::vec2 uv{};
    glm::u8vec4 color{255}; ///< sRGB.

    bool operator==(const Vertex&) const = default;
};

enum class GeometryType : std::uint8_t {
    Triangles,
    Sphere,    ///< The true unit sphere. Its triangles serve only where a material needs some.
    Billboard, ///< Triangles in the XY plane, turned to face the camera.
    Polyline,  ///< The vertices joined in order, `lineWidth` pixels wide. It has no indices, and is never lit.
};

/// A surface at unit size, which each node stretches by its own `size`.
/// Fronts run anticlockwise, so in this left-handed space a triangle's normal is cross(c - a, b - a).
struct Geometry {
    GeometryType type = GeometryType::Triangles;
    std::vector<Vertex> vertices{};
    std::vector<std::uint32_t> indices{};
    bool convex = false; ///< Known never to shadow itself.
    float lineWidth = 0;

    // The rest is worked out by internGeometry.
    glm::vec3 centre{};
    glm::vec3 halfExtent{};
    float radius = 0;             ///< Of a sphere about `centre` that holds every vertex.
    bool faceted = false;         ///< Whether each triangle has one normal.
    bool hasVertexColors = false; ///< Whether any vertex is not solid white.
    bool translucent = false;     ///< Whether any vertex has an alpha under 255.
    bool wraps = false;           ///< Whether any UV is outside 0 to 1.

    /// Whether its triangles have a fixed front and back, which mirroring swaps.
    [[nodiscard]] bool hasWinding() const { return type == GeometryType::Triangles || type == GeometryType::Sphere; }

    bool operator==(const Geometry&) const = default;
};

using SharedGeometry = std::shared_ptr<const Geometry>;

/// Measures the geometry, and returns the one shared object that has this content.
SharedGeometry internGeometry(Geometry geometry);

/// The parameters that determine a primitive's geometry.
struct GeometryKey {
    std::string_view shape; ///< A string literal, such as "Box".
    std::array<double, 6> numbers{};

    bool operator==(const GeometryKey&) const = default;
};

/// As internGeometry(build()), but recent keys are not built again.
SharedGeometry cachedGeometry(const GeometryKey& key, const std::function<Geometry()>& build);

/// Adds `across` by `down` cells of the surface `at(u, v)`, which is seen from the front with u right and v down.
/// It sets the UVs, and leaves out triangles that have two corners at one point, as at a pole.
void addGrid(Geometry& geometry, int across, int down, const std::function<Vertex(double u, double v)>& at);

/// Adds a flat rectangle whose bitmap has these edges as its right and its top.
void addRectangle(Geometry& geometry, glm::vec3 centre, glm::vec3 right, glm::vec3 top, int across = 1, int down = 1);

/// The cosine and sine of a share of a full turn, exact at every quarter so that seams and poles close.
glm::dvec2 unitCircle(double turns);

} // namespace deuce::detail
