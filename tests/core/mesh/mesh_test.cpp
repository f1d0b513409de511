#include "support/expect.hpp"
#include "support/surface.hpp"

#include <deuce/core.hpp>

namespace deuce::test::files {
namespace {

Mesh::Options oneTriangle() { return {.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}}; }

/// Two slopes that meet along z at the origin.
Mesh::Options roof(float drop) {
    return {.positions = {{0, 0, 0}, {0, 0, 1}, {-1, -drop, 0}, {1, -drop, 0}}, .indices = {0, 1, 2, 0, 3, 1}};
}

TEST(Mesh, AnAnticlockwiseTriangleFacesTheDefaultCamera) {
    const Scene scene;
    const Mesh mesh = scene.root().add<Mesh>(oneTriangle());
    EXPECT_EQ(mesh.triangleCount(), 1U);
    for (const detail::Vertex& vertex : geometryOf(mesh).vertices) EXPECT_TRUE(near(vertex.normal, {0, 0, -1}));
}

TEST(Mesh, ComputedNormalsSmoothAGentleEdgeAndKeepASharpOne) {
    const Scene scene;
    const Mesh gentle = scene.root().add<Mesh>(roof(0.2F));
    ASSERT_EQ(geometryOf(gentle).vertices.size(), 4U);
    for (const detail::Vertex& vertex : geometryOf(gentle).vertices) {
        const float side = vertex.position.x;
        EXPECT_TRUE(near(vertex.normal, glm::normalize(glm::vec3(0.2F * side, 1, 0))));
    }
    EXPECT_TRUE(Surface(scene.root().add<Mesh>(roof(1))).flat);
}

TEST(Mesh, ALargeFanAndATriangleWithNoAreaGetUnitNormals) {
    Mesh::Options fan{.positions = {{0, 0, 0}}, .indices = {0, 1, 1}};
    for (std::uint32_t step = 1; step <= 5000; ++step) {
        fan.positions.emplace_back(std::cos(step * 1e-3), 0, std::sin(step * 1e-3));
        if (step > 1) fan.indices.insert(fan.indices.end(), {0, step - 1, step});
    }
    const Scene scene;
    for (const detail::Vertex& vertex : geometryOf(scene.root().add<Mesh>(fan)).vertices) {
        ASSERT_TRUE(near(vertex.normal, {0, 1, 0}));
    }
}

TEST(Mesh, KeepsItsOwnNormalsUvsAndColours) {
    Mesh::Options options = oneTriangle();
    options.normals.assign(3, {0, 3, -4});
    options.uvs = {{0, 1}, {1, 1}, {0, 0}};
    options.colors.assign(3, {1, 0, 0.2F});
    const Scene scene;
    const detail::Vertex second = geometryOf(scene.root().add<Mesh>(options)).vertices.at(1);
    EXPECT_TRUE(near(second.normal, {0, 0.6, -0.8}));
    EXPECT_EQ(second.uv, glm::vec2(1, 1));
    EXPECT_EQ(second.color, glm::u8vec4(255, 0, 51, 255));
}

TEST(Mesh, EqualMeshesShareTheirGeometry) {
    const Scene scene;
    EXPECT_EQ(&geometryOf(scene.root().add<Mesh>(roof(1))), &geometryOf(scene.root().add<Mesh>(roof(1))));
}

TEST(Mesh, BadOptionsAreNamedAndAddNothing) {
    const Scene scene;
    const auto refusesWith = [&](auto change, const std::string& word) {
        Mesh::Options options = oneTriangle();
        change(options);
        return refuses<InvalidArgument>([&] { scene.root().add<Mesh>("sail", options); }, {"sail", word});
    };
    EXPECT_TRUE(refusesWith([](auto& mesh) { mesh.positions.clear(); }, "positions"));
    EXPECT_TRUE(refusesWith([](auto& mesh) { mesh.positions.pop_back(); }, "got 2"));
    EXPECT_TRUE(refusesWith([](auto& mesh) { mesh.positions[1].y = std::nanf(""); }, "positions"));
    EXPECT_TRUE(refusesWith([](auto& mesh) { mesh.indices = {0, 1}; }, "indices"));
    EXPECT_TRUE(refusesWith([](auto& mesh) { mesh.indices = {0, 1, 3}; }, "got 3"));
    EXPECT_TRUE(refusesWith([](auto& mesh) { mesh.uvs.resize(2); }, "uvs"));
    EXPECT_TRUE(refusesWith([](auto& mesh) { mesh.normals.resize(3); }, "normals[0]"));
    EXPECT_TRUE(refusesWith([](auto& mesh) { mesh.colors.assign(3, {255, 0, 0}); }, "colors"));
    EXPECT_TRUE(scene.root().children().empty());
}

} // namespace
} // namespace deuce::test::files
