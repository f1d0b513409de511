#include "scene.hpp"

#include <deuce/mechanics.hpp>

#include <algorithm>
#include <cmath>

using namespace deuce;

namespace {

constexpr float barHeight = 2.4F;
constexpr float drop = 1.8F;     // From the bars to the balls' centres.
constexpr float pitch = 0.5002F; // A hair more than a ball's width.

void addFrame(Group root, const Material& steel) {
    root.add<Plane3D>(
            {.width = 400, .height = 400, .alignment = Alignment::ZX, .material = {.color = {0.36F, 0.39F, 0.44F}}})
        .setPosition({0, -0.2, 0});
    root.add<Box>(
            "base",
            {.width = 3.6, .height = 0.2, .depth = 1.9, .material = {.color = {0.36F, 0.17F, 0.07F}, .roughness = 0.9}})
        .setPosition({0, -0.1, 0});
    for (const float z : {-0.7F, 0.7F}) {
        const auto bar = root.add<Cylinder>({.radius = 0.04, .height = 3, .material = steel});
        bar.setPosition({0, barHeight, z});
        bar.rotateZ(90);
        for (const float x : {-1.5F, 1.5F}) {
            root.add<Cylinder>({.radius = 0.04, .height = barHeight, .material = steel})
                .setPosition({x, barHeight / 2, z});
            root.add<Sphere>({.radius = 0.06, .material = steel}).setPosition({x, barHeight, z});
        }
    }
}

/// Where a ball is when its strings are taut and it has swung `aside` along x.
glm::vec3 swung(int place, float aside) {
    return {pitch * static_cast<float>(place - 2) + aside, barHeight - std::sqrt(drop * drop - aside * aside), 0};
}

} // namespace

Scene newtonsCradle() {
    Scene scene;
    const Color slate{0.16F, 0.18F, 0.22F};
    scene.setBackground(slate);
    scene.setFog(Fog{.color = slate, .start = 6, .end = 16});
    scene.setAmbient({0.8F, 0.8F, 0.82F});
    scene.setToneMapping(true);
    scene.camera().setPosition({1.3, 2, -4.9});
    scene.camera().attach(Orbit{.target = {0.1, 1, 0}});
    const Group root = scene.root();
    const Material steel{.color = {0.9F, 0.91F, 0.93F}, .metallic = 1, .roughness = 0.1};
    addFrame(root, steel);

    std::vector<Attached<Bounce>> balls;
    for (const char* name : {"ball", "second", "third", "fourth", "last"}) {
        const auto place = static_cast<int>(balls.size());
        const auto ball = root.add<Sphere>(name, {.radius = 0.25, .material = steel});
        ball.setPosition(swung(place, 0));
        balls.push_back(ball.attach(Bounce{.restitution = 1, .friction = 0}));
        for (const float z : {-0.7F, 0.7F}) {
            const auto hook = root.add<Group>();
            hook.setPosition({ball.position().x, barHeight, z});
            ball.attach(Rope{.to = hook});
        }
    }

    // Holds one ball aside, with those that it pushes along, and stills the rest.
    const auto raise = [balls](int lifted, float aside) {
        for (int place = 0; place < 5; ++place) {
            balls[place].hold();
            balls[place].node().setPosition(swung(place, (aside < 0 ? place <= lifted : place >= lifted) ? aside : 0));
        }
    };
    const auto letGo = [balls] {
        for (const auto& ball : balls) ball.release();
    };
    for (int place = 0; place < 5; ++place) {
        balls[place].node().onDrag({0, 0, 1}, [=](const Drag& drag) {
            raise(place, std::clamp(drag.point.x - swung(place, 0).x, -1.7F, 1.7F));
            if (drag.ended) letGo();
        });
    }
    auto start = [=, raised = 0]() mutable {
        raise(raised++ % 3, -1.2F);
        letGo();
    };
    start();
    scene.onKey(Key::Space, "raise one more ball", start);
    return scene;
}
