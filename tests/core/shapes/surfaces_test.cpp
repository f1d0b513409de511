#include "scene/node_access.hpp"
#include "support/expect.hpp"
#include "support/property.hpp"
#include "systems/shapes/cylinder.hpp"

#include <deuce/core.hpp>

#include <map>
#include <numbers>

namespace deuce::test {
namespace {

using detail::Geometry;
using detail::Vertex;
using std::numbers::pi;

const Geometry& geometryOf(Node shape) { return *detail::resolve(shape, "test").batchKey().geometry; }

int anyCount(int least, int most) { return static_cast<int>(std::lround(anyBetween(least, most))); }

template <class Visit>
void forEachTriangle(Node shape, Visit visit) {
    const Geometry& geometry = geometryOf(shape);
    const auto corner = [&](std::size_t place) { return geometry.vertices.at(geometry.indices.at(place)); };
    for (std::size_t at = 0; at < geometry.indices.size(); at += 3) visit(corner(at), corner(at + 1), corner(at + 2));
}

/// Positive only if the fronts face outward.
double volumeOf(Node shape) {
    double volume = 0;
    forEachTriangle(shape, [&](Vertex a, Vertex b, Vertex c) {
        volume += glm::dot(a.position, glm::cross(c.position, b.position)) / 6;
    });
    const detail::NodeRef node = detail::resolve(shape, "test");
    const glm::vec3 size = node.block.size[node.slot];
    return volume * size.x * size.y * size.z;
}

/// Normals have length 1 and lean to the front, UVs are inside the bitmap and unmirrored, and there is no hole.
void assertSound(Node shape) {
    std::map<std::array<float, 6>, int> edges;
    forEachTriangle(shape, [&](Vertex a, Vertex b, Vertex c) {
        const glm::vec3 front = glm::cross(c.position - a.position, b.position - a.position);
        RC_ASSERT((c.uv.x - a.uv.x) * (b.uv.y - a.uv.y) - (c.uv.y - a.uv.y) * (b.uv.x - a.uv.x) > -1e-7);
        for (const auto& [from, to] : {std::pair{a, b}, {b, c}, {c, a}}) {
            RC_ASSERT(std::abs(glm::length(from.normal) - 1) < 1e-5);
            RC_ASSERT(glm::dot(from.normal, front) > 0);
            const glm::vec3 p = from.position;
            const glm::vec3 q = to.position;
            ++edges[{p.x, p.y, p.z, q.x, q.y, q.z}];
            --edges[{q.x, q.y, q.z, p.x, p.y, p.z}];
        }
    });
    RC_ASSERT(std::all_of(edges.begin(), edges.end(), [](const auto& edge) { return edge.second == 0; }));
    RC_ASSERT(!geometryOf(shape).wraps);
    RC_ASSERT(volumeOf(shape) > 0);
}

/// Corners at rising angles and any distance, so it has dents but never crosses itself.
std::vector<glm::vec2> anyStar() {
    std::vector<glm::vec2> corners(anyCount(3, 14));
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const double turns = static_cast<double>(corner) / static_cast<double>(corners.size());
        corners[corner] = detail::unitCircle(turns) * anyBetween(0.2, 1);
    }
    if (anyCount(0, 1) == 1) std::reverse(corners.begin(), corners.end());
    return corners;
}

struct Surfaces : testing::Test {
    Scene scene;
    Group root = scene.root();
};

TEST_F(Surfaces, CylindersAndConesAreSound) {
    EXPECT_TRUE(holds(30, [&] {
        assertSound(root.add<Cylinder>(
            {anyBetween(0.1, 9), anyBetween(0.1, 9), anyCount(3, 20), anyCount(0, 3), anyBetween(0, 9)}));
        assertSound(root.add<Cone>({anyBetween(0.1, 9), anyBetween(0.1, 9), anyCount(3, 20), anyCount(0, 3)}));
    }));
}

TEST_F(Surfaces, ToriGeodesicSpheresAndHedraAreSound) {
    EXPECT_TRUE(holds(20, [&] {
        assertSound(root.add<Torus>({anyBetween(1, 9), anyBetween(0.01, 0.9), anyCount(4, 16), anyCount(3, 10)}));
        assertSound(root.add<GeodesicSphere>({anyBetween(0.1, 9), anyCount(1, 6)}));
        assertSound(root.add<Hedra>({anyBetween(0.1, 9), anyBetween(0.1, 9), anyBetween(0.1, 9)}));
    }));
}

TEST_F(Surfaces, ExtrusionsAreSoundEitherWayRoundAndAlongAnyPath) {
    EXPECT_TRUE(holds(40, [&] {
        assertSound(root.add<Extrusion>({.outline = anyStar(), .depth = anyBetween(0.1, 9)}));
        std::vector<glm::vec3> path(4);
        for (int step = 0; step < 4; ++step) path[step] = {10 * step, anyBetween(-5, 5), anyBetween(-5, 5)};
        assertSound(root.add<Extrusion>({.outline = anyStar(), .path = path}));
    }));
}

TEST_F(Surfaces, LathesAreSoundFromEitherEnd) {
    EXPECT_TRUE(holds(30, [&] {
        std::vector<glm::vec2> profile{{0, 0}};
        for (int y = 0; y < 5; ++y) profile.emplace_back(anyBetween(0.2, 3), y);
        profile.emplace_back(0, 4);
        if (anyCount(0, 1) == 1) std::reverse(profile.begin(), profile.end());
        assertSound(root.add<Lathe>({profile, anyCount(5, 16)}));
    }));
}

TEST_F(Surfaces, VolumesAreThoseOfTheTrueSolids) {
    EXPECT_NEAR(volumeOf(root.add<Cylinder>({2, 3})) / (pi * 4 * 3), 1, 0.005);
    EXPECT_NEAR(volumeOf(root.add<Cylinder>({.radius = 1, .height = 3, .topRadius = 2})) / (pi * 7), 1, 0.005);
    EXPECT_NEAR(volumeOf(root.add<Cone>({2, 3})) / (pi * 4), 1, 0.005);
    EXPECT_NEAR(volumeOf(root.add<Torus>({3, 1})) / (2 * pi * pi * 3), 1, 0.02);
    EXPECT_NEAR(volumeOf(root.add<GeodesicSphere>({2, 16})) / (4 * pi * 8 / 3), 1, 0.01);
    EXPECT_NEAR(volumeOf(root.add<Hedra>({1, 2, 3})), 1, 1e-6);
    EXPECT_NEAR(volumeOf(root.add<Lathe>({{{0, 0}, {2, 0}, {0, 3}}})) / (pi * 4), 1, 0.005);
    const std::vector<glm::vec2> ell{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 0}};
    EXPECT_NEAR(volumeOf(root.add<Extrusion>({ell, 5})), 15, 1e-5);
    const std::vector<glm::vec2> square{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    EXPECT_NEAR(volumeOf(root.add<Extrusion>({.outline = square, .path = {{0, 0, 0}, {0, 0, 5}, {5, 0, 5}}})), 40,
                1e-4);
}

TEST_F(Surfaces, OtherDimensionsShareOneGeometry) {
    EXPECT_EQ(&geometryOf(root.add<Cylinder>({1, 2})), &geometryOf(root.add<Cylinder>({7, 0.3})));
    EXPECT_EQ(&geometryOf(root.add<Cone>({1, 2})), &geometryOf(root.add<Cone>({7, 0.3})));
    EXPECT_EQ(&geometryOf(root.add<Torus>({3, 1})), &geometryOf(root.add<Torus>({0.3, 0.1})));
    EXPECT_EQ(&geometryOf(root.add<Sprite>({3, 1})), &geometryOf(root.add<Sprite>({1, 2})));
    const std::vector<glm::vec2> wedge{{0, 0}, {1, 0}, {0, 1}};
    EXPECT_EQ(&geometryOf(root.add<Extrusion>({wedge, 1})), &geometryOf(root.add<Extrusion>({wedge, 9})));
}

TEST_F(Surfaces, OnlyAClosedUntaperedCylinderIsPlain) {
    const auto plain = [](Node node) { return detail::isPlainCylinder(detail::resolve(node, "test")); };
    EXPECT_TRUE(plain(root.add<Cylinder>({.radius = 2, .topRadius = 2})));
    EXPECT_FALSE(plain(root.add<Cylinder>({.topRadius = 0.99})));
    EXPECT_FALSE(plain(root.add<Cylinder>({.topCap = false})));
    EXPECT_FALSE(plain(root.add<Cone>()));
    EXPECT_FALSE(plain(root));
}

TEST_F(Surfaces, ALineKeepsItsPointsWhenNewOnesAreRefused) {
    const Line3D line = root.add<Line3D>("line");
    const std::vector<glm::vec3> points{{0, 0, 0}, {1, 2, 3}};
    line.setPoints(points);
    EXPECT_TRUE(refuses([&] { line.setPoints({{0, 0, 0}, {NAN, 0, 0}}); }, {"/line", "point", "nan"}));
    EXPECT_EQ(line.points(), points);
}

TEST_F(Surfaces, BadOptionsAreRefusedByNameAndAddNothing) {
    EXPECT_TRUE(refuses([&] { root.add<Cylinder>("can", {.topRadius = -1}); }, {"Cylinder", "can", "topRadius"}));
    EXPECT_TRUE(refuses([&] { root.add<Cone>({.segmentsW = 2}); }, {"Cone", "segmentsW"}));
    EXPECT_TRUE(refuses([&] { root.add<Torus>({.tubeRadius = NAN}); }, {"tubeRadius"}));
    EXPECT_TRUE(refuses([&] { root.add<GeodesicSphere>({.fractures = 0}); }, {"fractures"}));
    EXPECT_TRUE(refuses([&] { root.add<Line3D>({.width = 0}); }, {"width"}));
    EXPECT_TRUE(refuses([&] { root.add<Lathe>({{{1, 0}, {-1, 1}}}); }, {"radius", "-1"}));
    EXPECT_TRUE(refuses([&] { root.add<Lathe>({{{1, 0}, {1, 0}}}); }, {"profile", "different"}));
    EXPECT_TRUE(refuses([&] { root.add<Extrusion>({{{0, 0}, {1, 1}, {1, 0}, {0, 1}}}); }, {"cross"}));
    EXPECT_TRUE(refuses([&] { root.add<Extrusion>({{{0, 0}, {1, 1}, {2, 2}}}); }, {"area"}));
    const std::vector<glm::vec3> thereAndBack{{0, 0, 0}, {0, 0, 1}, {0, 0, 0}};
    EXPECT_TRUE(refuses([&] { root.add<Extrusion>({{{0, 0}, {1, 0}, {0, 1}}, 1, thereAndBack}); }, {"double back"}));
    EXPECT_TRUE(refuses([&] { root.add<SkyBox>(); }, {"faces", "panorama"}));
    const Bitmap dot({1, 1}, std::array<std::uint8_t, 4>{});
    EXPECT_TRUE(refuses([&] { root.add<SkyBox>({.faces = {dot, dot}}); }, {"face 2", "0x0"}));
    EXPECT_TRUE(root.children().empty());
}

} // namespace
} // namespace deuce::test
