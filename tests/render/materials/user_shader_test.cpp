#include "render/webgl/es_renderer.hpp"
#include "scenes.hpp"
#include "support/program.hpp"
#include "support/sample_files.hpp"

#include <deuce/shader.hpp>

namespace deuce::test {
namespace {

using namespace std::chrono_literals;

Material::Shader surfaceOf(const std::string& body, const std::string& declarations = "") {
    return makeShader(declarations + "\nvoid surface(inout Surface s) { " + body + " }");
}

Material unlitWith(const Material::Shader& shader) { return {.lit = false, .shader = shader}; }

TEST(UserShaders, ReadUvAndBothPositionsOnEveryKindOfShape) {
    for (const bool isBall : {false, true}) {
        const Scene scene = pixelScene();
        const Shape shape = isBall ? Shape(scene.root().add<Sphere>({.radius = 25})) : addPane(scene, {}, 0, 50);
        shape.setPosition({20, 0, 0});
        shape.setScale(glm::vec3(2));
        shape.setMaterial(
            unlitWith(surfaceOf("s.color.rgb = vec3(s.position.x, s.localPosition.x, s.localPosition.y) / 100.0;")));
        EXPECT_TRUE(shows(shot(scene).pixel(149, 60), ofLight({0.495, 0.1475, 0.0975}))) << isBall;
        shape.setMaterial(unlitWith(surfaceOf("s.color.rgb = vec3(s.uv, 0.0);")));
        EXPECT_TRUE(shows(shot(scene).pixel(120, 80), ofLight({isBall ? 0.75 : 0.5, 0.5, 0}), 2)) << isBall;
    }
    const Scene scene = pixelScene();
    const Material material = unlitWith(surfaceOf("s.color.rgb = vec3(s.uv.x, 0.0, 1.0);"));
    scene.root().add<Line3D>({.points = {{-80, 0, 0}, {80, 0, 0}}, .width = 4, .material = material});
    EXPECT_TRUE(shows(middleOf(shot(scene)), ofLight({0.5, 0, 1}), 2));
}

TEST(UserShaders, KeepLightFogShadowsAndTheNodesColour) {
    const auto picture = [](const Material::Shader& shader) {
        Scene scene = darkRoom();
        scene.setFog(Fog{.start = 0, .end = 40});
        scene.get("floor").as<Plane3D>().setMaterial({.color = {0.8, 0.6, 0.4}, .roughness = 0.6, .shader = shader});
        scene.root().add<Box>({.material = {.color = {0.2, 0.4, 1, 0.6}, .shader = shader}}).setPosition({-2, 1, 0});
        scene.root()
            .add<Sphere>({.radius = 0.5, .material = {.color = red, .specular = 1, .shader = shader}})
            .setPosition({1, 1, 0});
        return shot(scene);
    };
    EXPECT_LT(countDifferent(picture(surfaceOf("")), picture({}), 2), 5);
}

TEST(UserShaders, ChangeTheNormalTheEmissionAndTheMetal) {
    const Scene scene = sunlitScene({-0.6, 0, 0.8});
    const Plane3D pane =
        addPane(scene, {.color = red, .shader = surfaceOf("s.normal = vec3(3.0, 0.0, -4.0); s.emissive.b = 0.5;")});
    EXPECT_TRUE(shows(middleOf(shot(scene)), ofLight({1, 0, 0.5})));
    pane.setMaterial({.color = red, .metallic = 1, .roughness = 0.7});
    const Bitmap metal = shot(scene);
    pane.setMaterial({.color = red, .roughness = 0.1, .shader = surfaceOf("s.metallic = 1.0; s.roughness = 0.7;")});
    EXPECT_EQ(countDifferent(shot(scene), metal, 1), 0);
}

TEST(UserShaders, TakeEveryKindOfUniformUnderAnyName) {
    // These are all names that the engine's own shaders use too.
    const auto shader = surfaceOf("s.color.rgb = color * eye.x * texture(bitmap, s.uv).rgb * shade(Light(ior)) * "
                                  "float(lights) * (sky ? PI : 0.0);",
                                  "#define PI 1.0\nuniform vec3 color; uniform vec2 eye; uniform sampler2D bitmap; "
                                  "uniform float ior, unused;\n"
                                  "uniform int lights; uniform bool sky; struct Light { float ior; };\n"
                                  "float shade(Light light) { return light.ior; }")
                            .with("color", Color{1, 1, 0})
                            .with("eye", glm::vec2(0.5, 0))
                            .with("bitmap", plain({0, 1, 1}))
                            .with("lights", 2)
                            .with("sky", 1);
    const Scene scene = pixelScene();
    addPane(scene, unlitWith(shader.with("ior", 0.25))).setPosition({-60, 0, 0});
    addPane(scene, unlitWith(shader)).setPosition({60, 0, 0});
    for (const Bitmap& picture : {shot(scene), EsRenderer().capture(scene)}) {
        EXPECT_TRUE(shows(picture.pixel(40, 80), ofLight({0, 0.25, 0})));
        EXPECT_TRUE(shows(picture.pixel(160, 80), black)) << "a uniform that is not set is zero";
    }
}

TEST(UserShaders, TimeIsSceneTimeAndBlendsBetweenTicks) {
    for (const char* declaration : {"", "uniform float time;"}) {
        Scene scene = pixelScene();
        scene.setTickRate(2);
        addPane(scene, unlitWith(surfaceOf("s.color.rgb = vec3(time);", declaration)));
        scene.advance(0.5s);
        const EsRenderer es;
        EXPECT_TRUE(shows(middleOf(es.capture(scene)), ofLight(0.5)));
        es.renderer->draw(scene, view, 0.5);
        EXPECT_TRUE(shows(middleOf(es.renderer->readPicture()), ofLight(0.25)));
    }
}

TEST(UserShaders, NodesThatDifferInColourAndSizeAreOneDraw) {
    const Scene scene = pixelScene();
    for (int index = 1; index < 50; ++index) {
        const Material material{
            .color = {index / 50.0F, 0, 0},
            .shader = surfaceOf("s.color = vec4(s.color.rgb * gain, 1.0);", "uniform float gain;").with("gain", 2)};
        scene.root().add<Box>({.width = static_cast<double>(index), .material = material});
    }
    const EsRenderer es;
    es.renderer->draw(scene, view);
    EXPECT_EQ(es.renderer->stats().drawCalls, 1);
}

TEST(UserShaders, MakeASurfaceSeeThroughSolidOrHoled) {
    Scene scene = pixelScene();
    scene.setBackground(blue);
    const Plane3D pane = addPane(scene, {});
    for (const char* body : {"s.color = vec4(1.0, 0.0, 0.0, 0.5);", "s.color.gba = vec3(0.0, 0.0, 0.5);"}) {
        pane.setMaterial(unlitWith(surfaceOf(body)));
        EXPECT_TRUE(shows(middleOf(shot(scene)), ofLight({0.5, 0, 0.5}), 2)) << body;
    }
    pane.setMaterial(
        {.color = {1, 1, 1, 0.5}, .lit = false, .shader = surfaceOf("s.color = vec4(1.0, 0.0, 0.0, 1.0);")});
    EXPECT_TRUE(shows(middleOf(shot(scene)), red));

    const Scene room = darkRoom();
    room.root().add<DirectionalLight>({.intensity = std::sqrt(2.0), .direction = {1, -1, 0}});
    room.root()
        .add<Sphere>({.radius = 0.8, .material = unlitWith(surfaceOf("if (s.position.z > 0.0) discard;"))})
        .setPosition({-1, 2, 0});
    EXPECT_TRUE(shows(pixelAt(shot(room), room, {1, 0, 0.4}), white));
    EXPECT_TRUE(shows(pixelAt(shot(room), room, {1, 0, -0.4}), black));
}

TEST(UserShaders, DisplaceShapesAndTheirShadowsAsTimePasses) {
    Scene scene = darkRoom();
    scene.root().add<DirectionalLight>({.intensity = std::sqrt(2.0), .direction = {1, -1, 0}});
    const auto shader = surfaceOf("s.color.rgb = vec3(1.0, 0.0, edge(s.uv.x) * 0.0);",
                                  "float edge(float x) { return fwidth(x); } float shift() { return time; }\n"
                                  "void displace(inout Vertex v) { v.position.z += shift(); }");
    scene.root().add<Sphere>({.radius = 0.5, .material = unlitWith(shader)}).setPosition({-1, 2, 0});
    Offscreen offscreen(view);
    EXPECT_TRUE(shows(pixelAt(offscreen.capture(scene), scene, {1, 0, 0}), black));
    scene.advance(0.9s);
    const Bitmap picture = offscreen.capture(scene);
    EXPECT_TRUE(shows(pixelAt(picture, scene, {-1, 2, 0.9}), red));
    EXPECT_TRUE(shows(pixelAt(picture, scene, {1, 0, 0.9}), black));
    EXPECT_TRUE(shows(pixelAt(picture, scene, {1, 0, 0}), white));
}

TEST(UserShaders, TheNormalFollowsADisplacedPlane) {
    const Scene scene = sunlitScene({-0.6, 0, 0.8});
    addPane(scene, {.color = grey,
                    .shader = makeShader("void displace(inout Vertex v) { v.position.z += 0.75 * v.position.x; }")});
    EXPECT_TRUE(shows(middleOf(shot(scene)), grey));
}

TEST(UserShaders, ACompileErrorGivesTheFileTheLineAndTheUsersNames) {
    const files::Folder folder;
    const auto file = folder.write("wave.glsl", "/* two\nlines */\nfloat wave(float x) { return x; }\nvoid "
                                                "surface(inout Surface s) {\n  s.color.r = wave(1.0, 2.0);\n}\n");
    const Scene scene = pixelScene();
    const Plane3D pane = addPane(scene, {.shader = loadShader(file)});
    Offscreen offscreen(view);
    EXPECT_TRUE(refuses<GraphicsError>([&] { offscreen.draw(scene); }, {"wave.glsl:5", "`wave("}));
    pane.setMaterial(unlit(red));
    EXPECT_TRUE(shows(middleOf(offscreen.capture(scene)), red));
}

TEST(UserShaders, AWindowReloadsASavedFileAndKeepsTheLastGoodOne) {
    const files::Folder folder;
    const auto save = [&](const std::string& text) {
        return folder.write("tint.glsl", "uniform float gain;\n" + text);
    };
    const Scene scene = pixelScene();
    const auto shader = loadShader(save("void surface(inout Surface s) { s.color.gb *= 0.0; }")).with("gain", 1);
    scene.root().add<Sphere>({.radius = 20, .material = unlitWith(shader)});
    const EsRenderer window;
    const files::Warnings warnings;
    const auto frame = [&] {
        Bitmap picture = window.capture(scene);
        window.renderer->present();
        return picture;
    };
    EXPECT_TRUE(shows(middleOf(frame()), red));
    save("void surface(inout Surface s) { s.color.rgb = vec3(0.0, gain, 0.0); }");
    EXPECT_TRUE(eventually([&] { return shows(middleOf(frame()), green); }));
    save("void surface(inout Surface s) { oops; }");
    ASSERT_TRUE(eventually([&] { return !frame().empty() && !warnings.all.empty(); }));
    EXPECT_NE(warnings.all[0].find("tint.glsl:2"), std::string::npos) << warnings.all[0];
    EXPECT_TRUE(shows(middleOf(frame()), green));
    save("void displace(inout Vertex v) { v.position *= 2.0; }");
    EXPECT_TRUE(eventually([&] { return shows(frame().pixel(135, 80), white); }));
    EXPECT_EQ(warnings.all.size(), 1);

    const auto path = save("void surface(inout Surface s) { oops; }");
    ASSERT_TRUE(eventually([&] { return !frame().empty() && warnings.all.size() == 2; }));
    EXPECT_EQ(loadShader(path).with("gain", 1), shader) << "a restart keeps the last good version";
    for (int call = 0; call < 3; ++call) EXPECT_EQ(shader.with("renamed", 1), shader);
    ASSERT_EQ(warnings.all.size(), 3);
    EXPECT_NE(warnings.all[2].find("renamed"), std::string::npos);
}

} // namespace
} // namespace deuce::test
