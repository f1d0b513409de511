// A scene that prints what reaches it, for web.test.mjs.

#include <deuce/deuce.hpp>

#include <cmath>
#include <cstdio>

using namespace deuce;

namespace {

const std::string markup = R"(<img src=x id="injected"></script>"\ größe)";

void say(const std::string& line) { std::puts(line.c_str()); }

/// Says when the camera has turned or come nearer.
void watchCamera(Scene& scene) {
    scene.camera().attach(Orbit{});
    scene.camera().attach([former = scene.camera().position()](Node camera, const Tick&) mutable {
        const glm::vec3 now = camera.position();
        if (glm::length(now) < 0.8F * glm::length(former)) {
            say("nearer");
        } else if (glm::dot(glm::normalize(now), glm::normalize(former)) < 0.9F) {
            say("turned");
        } else {
            return;
        }
        former = now;
    });
}

} // namespace

int main(int argc, char** argv) {
    // It lives on main()'s stack, which must outlast the call of run().
    std::vector<std::string> presses{"first press", "second press"};
    const auto makeScene = [&] {
        Scene scene;
        scene.setBackground({0, 0, 1});
        const Material picture{.bitmap = Bitmap::load("in a folder/größe.ppm"), .lit = false};
        const Box box = scene.root().add<Box>("box", {.width = 1, .height = 1, .depth = 1, .material = picture});
        box.onClick([](const Hit&) { say("clicked"); });
        scene.onKey(Key::Space, markup, [&] {
            say(presses.at(0));
            presses.erase(presses.begin());
        });
        scene.onKey(Key::E, "fail", [] { throw Error(markup); });
        scene.onKey(Key::Q, "ask", [box] { say(box.scene().isDown(Key::Left) ? "Left is down" : "Left is up"); });
        scene.slider(markup, {.min = 0, .max = 10, .value = 0}, [](double value) {
            if (value > 0) say("slider " + std::to_string(std::lround(value)));
        });
        scene.button("push", [] { say("pushed"); });
        scene.plot("level", [] { return 1.0; });
        watchCamera(scene);
        return scene;
    };
    return run(makeScene, argc, argv, {.title = markup});
}
