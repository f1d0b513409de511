#include <deuce/core.hpp>

#include "own_names.hpp"

using namespace deuce;
using namespace std::chrono_literals;

// This release had no operator for mixed precision, so programs wrote their own.
glm::vec3 operator*(glm::vec3 vector, double factor) { return vector * static_cast<float>(factor); }

/// A handle with a method of the program's own. It is still a Sphere.
struct Marble : Sphere {
    [[nodiscard]] float diameter() const { return 2 * radius(); }
};

void ownTypes() {
    Scene scene;
    const Arrow arrow{scene.root().add<Line3D>()};
    const Ray ray{{0, 1, 0}, {2, 0, 0}};
    arrow.point(ray.origin + ray.direction * 1.5);
    show("arrow", arrow.line.points().back());

    const Marble marble = scene.root().add<Marble>("marble", {0.25});
    marble.setPosition({1, 0, 0});
    marble.attach(Spring{4});
    scene.advance(1s);
    show("spring", scene.get("marble").as<Sphere>().position());
    show("marble", {marble.diameter(), scene.root().add<Sphere>().is<Marble>(), marble.is<Shape>()});
    show("names", {Animation + Axes + Button + Grid + Histogram + Image + Plot + Pointer + Rod + Rope,
                   Shader + Sound + Trigger + Viewport, loadShader("") + makeShader("") + clipsOf(marble)});
}

/// Options are given by position, so a field that moves shows here.
void positionalOptions() {
    Scene scene;
    const Group root = scene.root();
    const Material material{{},
                            {1, 0.5F, 0},
                            true,
                            true,
                            0.25,
                            64,
                            {},
                            Shading::Flat,
                            false,
                            2,
                            {},
                            0.5,
                            {2, 3},
                            {},
                            Filter::Nearest,
                            0.125,
                            BackFace{{}, {0, 1, 0}},
                            false};
    const Material kept = root.add<Box>({1, 2, 3, material}).material();
    show("material", {kept.gloss, kept.alphaCutoff, kept.castsShadow});
    root.add<Cylinder>({1, 4, 24, 0, 0.5, true, false, material});
    root.add<Torus>({3, 0.5, 24, 12, material});
    root.add<Lathe>({{{0, 0}, {1, 1}, {0, 5}}, 12, 360, material});
    root.add<SpotLight>({{1, 1, 1}, 1, 10, 30, 0.5});
    root.add<Text>({"score", TextAnchor::Top, 20, {1, 1, 1}, {0, 0, 0}, {4, 4}});
    show("bounds", root.worldBounds().max);
    std::printf("triangles %zu\n", root.triangleCount());
}

void physics() {
    Scene scene;
    scene.attach(Physics{{0, -10, 0}, 0, {}});
    scene.root().add<Plane3D>({40, 40, Alignment::ZX}).attach(Collider{0.5, 1});
    const Sphere ball = scene.root().add<Sphere>({0.5});
    ball.setPosition({0, 5.5, 0});
    const auto bounce = ball.attach(Bounce{{1, 0, 0}, {}, 0.8, 0.5, 0.02, 1, 0.4, 0.5, 1, true});
    bounce.onImpact([](const Impact& impact) { show("impact", {impact.time, impact.speed, impact.point.x}); });
    scene.advance(2s);
    show("ball", bounce.position());
}

void inputAndBehaviours() {
    Scene scene;
    const Box box = scene.root().add<Box>("box");
    scene.slider("height", {0, 2, 0.25}, [box](double height) { box.setPosition({0, height, 0}); });
    scene.onKey(Key::F1, [box] { box.attach(Tween{}.moveTo({1, 0, 0}, 1s, Ease::OutQuad)); });
    box.onClick([](const Hit& hit) { show("click", hit.point); });
    box.onDrag([](const Drag& drag) { show("drag", drag.delta); });
    scene.post(MouseDown{{50, 50}, {100, 100}});
    scene.post(MouseMove{{52, 50}, {100, 100}});
    scene.post(MouseUp{{52, 50}, {100, 100}});
    scene.post(KeyDown{Key::F1});
    scene.camera().attach(Follow{box, {0, 0, -5}, 0.25});
    scene.advance(0.5s);
    show("tween", box.position());
    show("camera", scene.camera().position());
    try {
        box.setScale(glm::vec3(NAN));
    } catch (const InvalidArgument&) {
        std::puts("refused");
    }
}

int main() {
    ownTypes();
    positionalOptions();
    physics();
    inputAndBehaviours();
}
