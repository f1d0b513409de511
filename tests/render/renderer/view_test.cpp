#include "pictures.hpp"
#include "tennis_court/scene.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

namespace deuce::test {
namespace {

Plane3D addFloor(const Scene& scene, double width, double depth, const Material& material) {
    return scene.root().add<Plane3D>(
        {.width = width, .height = depth, .alignment = Alignment::ZX, .material = material});
}

TEST(View, TheCourtsEdgesFallWithinAPixelOfTheReference) {
    const Scene scene = tennisCourt();
    const auto points =
        nlohmann::json::parse(std::ifstream(DEUCE_TEST_DATA "/tennis-court-pixels.json"))["views"][0]["points"];
    const auto entry = [&](const std::string& name) {
        return *std::find_if(points.begin(), points.end(), [&](const auto& point) { return point["name"] == name; });
    };
    const auto alone = [&](const std::string& name) {
        for (const Node node : scene.root().children()) node.setVisible(node.name() == name);
        scene.get(name).as<Shape>().setMaterial({.color = black, .lit = false, .twoSided = true});
        return Offscreen({600, 300}).capture(scene);
    };
    for (const auto& [name, corners] :
         {std::pair{"court", std::array{"court_far_left", "court_far_right", "court_near_right", "court_near_left"}},
          {"poster", {"poster_top_far", "poster_bottom_far", "poster_bottom_near", "poster_top_near"}}}) {
        std::vector<glm::dvec2> outline;
        for (const char* corner : corners)
            outline.emplace_back(entry(corner)["pixel"][0].get<double>(), entry(corner)["pixel"][1].get<double>());
        const int wrong = countPixels(alone(name), [&](int x, int y, glm::u8vec4 pixel) {
            double inside = INFINITY;
            for (int side = 0; side < 4; ++side) {
                const glm::dvec2 along = glm::normalize(outline[(side + 1) % 4] - outline[side]);
                inside = std::min(inside, glm::dot(glm::dvec2(x + 0.5, y + 0.5) - outline[side], {-along.y, along.x}));
            }
            return (inside > 0.75 && pixel.r != 0) || (inside < -0.75 && pixel.r != 255);
        });
        EXPECT_EQ(wrong, 0) << name;
    }
    glm::dvec4 box(INFINITY, INFINITY, 0, 0);
    countPixels(alone("ball"), [&](int x, int y, glm::u8vec4 pixel) {
        if (pixel.r < 200)
            box = {std::min<double>(box.x, x), std::min<double>(box.y, y), std::max(box.z, x + 1.0),
                   std::max(box.w, y + 1.0)};
        return false;
    });
    for (int side = 0; side < 4; ++side)
        EXPECT_NEAR(box[side], entry("ball_rest")["outline_box"][side].get<double>(), 1);
}

TEST(View, ATinyBallOnAVastFloorIsNotClipped) {
    const Scene scene;
    addFloor(scene, 10'000, 10'000, unlit(green));
    scene.root().add<Sphere>({.radius = 0.033, .material = unlit(red)}).setPosition({0, 0.033, 0});
    scene.camera().setPosition({0, 0.033, -0.2});
    const Bitmap picture = shot(scene);
    EXPECT_TRUE(shows(picture.pixel(100, 80), red));
    EXPECT_TRUE(shows(picture.pixel(5, 81), green));
    EXPECT_TRUE(shows(picture.pixel(5, 159), green));
    EXPECT_TRUE(shows(picture.pixel(5, 78), white));
}

TEST(View, AFarBoxCostsNearSurfacesNoDepth) {
    for (const double height : {0.0, 6.0}) {
        const Scene scene;
        scene.camera().setLens({.orthographicHeight = height});
        addFloor(scene, 7, 5, unlit(green)).setPosition({0, 0.01, 0});
        addFloor(scene, 6, 4, {.color = red, .lit = false, .twoSided = true});
        scene.root().add<Box>({1e5, 1e5, 1e5, unlit(blue)}).setPosition({0, -3e5, 1e6});
        scene.camera().setPosition({0, 2, -8});
        scene.camera().lookAt({0, 0, 0});
        const Bitmap picture = shot(scene);
        EXPECT_GT(countShowing(picture, green), 2000);
        EXPECT_LT(countPixels(picture, [](int, int, glm::u8vec4 pixel) { return pixel.r > 0 && pixel.g == 0; }), 1);
    }
}

TEST(View, SetPlanesClip) {
    const Scene scene;
    scene.root().add<Sphere>({.material = unlit(red)});
    scene.root().add<Plane3D>({9, 9, Alignment::XY, 1, 1, unlit(green)}).setPosition({0, 0, 2});
    scene.camera().setLens({.nearPlane = 4.2});
    EXPECT_TRUE(shows(shot(scene).pixel(100, 80), green));
    EXPECT_GT(countShowing(shot(scene), red), 0);
    scene.camera().setLens({.farPlane = 6});
    EXPECT_EQ(countShowing(shot(scene), green), 0);
}

TEST(View, InsideATwoSidedSphereItFillsThePicture) {
    const Scene scene;
    const Sphere dome =
        scene.root().add<Sphere>({.radius = 6, .material = {.color = red, .lit = false, .twoSided = true}});
    EXPECT_EQ(countShowing(shot(scene, 4), red), view.width * view.height);
    dome.setMaterial(unlit(red));
    EXPECT_EQ(countShowing(shot(scene), red), 0);
}

TEST(View, TheEndOfAStretchedBoxIsDrawn) {
    const Scene scene;
    const Group group = scene.root().add<Group>();
    group.add<Box>({.material = unlit(red)});
    group.setScale({100, 1, 1});
    group.setPosition({49, 0, 0});
    EXPECT_TRUE(shows(shot(scene).pixel(100, 80), red));
}

TEST(View, AMirroredBoxShowsItsOutsideLitAlike) {
    const Scene scene;
    scene.camera().setPosition({2, 2, -3});
    scene.camera().lookAt({0, 0, 0});
    const Box box = scene.root().add<Box>({.material = {.color = red}});
    const Bitmap plain = shot(scene);
    box.setScale({-1, 1, 1});
    EXPECT_EQ(countDifferent(plain, shot(scene), 1), 0);
    scene.root().setScale({1, 1, -1});
    EXPECT_EQ(countDifferent(plain, shot(scene), 1), 0);
}

TEST(View, AScaleOfZeroDrawsNothingAndCanBeUndone) {
    const Scene scene;
    const Group group = scene.root().add<Group>();
    group.add<Sphere>({.material = {.color = red}});
    group.add<Box>().setPosition({1, 0, 0});
    Offscreen offscreen(view);
    const Bitmap first = offscreen.capture(scene);
    group.setScale({0, 0, 0});
    EXPECT_EQ(countShowing(offscreen.capture(scene), white), view.width * view.height);
    group.setScale({1, 1, 0});
    EXPECT_GT(offscreen.capture(scene).pixel(90, 80).r, offscreen.capture(scene).pixel(90, 80).g + 100);
    group.setScale({1, 1, 1});
    EXPECT_EQ(offscreen.capture(scene), first);
}

TEST(View, ATurnedSphereInAStretchedGroupIsLitLikeAnUnturnedOne) {
    const Scene scene;
    const Group group = scene.root().add<Group>();
    group.setScale({3, 1, 1});
    const Sphere ball = group.add<Sphere>({.radius = 0.7, .material = {.color = red}});
    const Bitmap unturned = shot(scene);
    ball.rotateZ(45);
    EXPECT_EQ(countDifferent(unturned, shot(scene), 1), 0);
}

TEST(View, SamplesSmoothAPlanesEdge) {
    const Scene scene;
    scene.camera().setLens({.orthographicHeight = view.height});
    scene.root().add<Plane3D>({101, 100, Alignment::XY, 1, 1, unlit(black)});
    EXPECT_TRUE(shows(shot(scene, 4).pixel(49, 80), ofLight(0.5)));
}

} // namespace
} // namespace deuce::test
