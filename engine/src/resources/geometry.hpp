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
    Polyline,  ///< Unlit lines, `lineWidth` pixels wide: a segment for each two indices, or else the vertices in order.
};

/// What light passes through if the shape is glass.
enum class Volume : std::uint8_t {
    None,      ///< A thin wall, which does not bend it.
    Slab,      ///< A solid, taken to have parallel faces.
    Ellipsoid, ///< A solid, which is a lens.
};

/// Offsets that a weight adds to each vertex. An array that changes nothing is empty.
struct MorphTarget {
    std::vector<glm::vec3> positions{};
    std::vector<glm::vec3> normals{};

    bool operator==(const MorphTarget&) const = default;
};

/// The curve that was spun a full turn about the y axis to make a surface.
struct Revolution {
    std::vector<glm::vec2> profile{}; ///< Pairs of radius and y, joined by straight lines.
    double tubeRadius = 0;            ///< Of a torus, which has no profile. Its outer radius is 1.
    int segments = 0;                 ///< Facets round the axis; 0 for any other kind of surface.

    bool operator==(const Revolution&) const = default;
};

/// A surface at unit size, which each node stretches by its own `size`.
/// Fronts run anticlockwise, so in this left-handed space a triangle's normal is cross(c - a, b - a).
struct Geometry {
    GeometryType type = GeometryType::Triangles;
    std::vector<Vertex> vertices{};
    std::vector<std::uint32_t> indices{};
    bool convex = false; ///< Known never to shadow itself.
    float lineWidth = 0;
    Volume volume = Volume::None;
    Revolution revolution{};
    /// Where a line's vertices were before the latest tick moved them; otherwise empty.
    std::vector<glm::vec3> previousPositions{};

    // Further attributes, which models bring. Each is empty, or has one element for each vertex.
    std::vector<glm::vec2> secondUvs{};
    /// xyz points along u. `cross(normal, xyz) * w` points up the picture, against v.
    std::vector<glm::vec4> tangents{};
    std::vector<glm::u16vec4> joints{};
    std::vector<glm::vec4> weights{}; ///< Of those joints; they add up to 1.
    std::vector<MorphTarget> morphTargets{};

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
