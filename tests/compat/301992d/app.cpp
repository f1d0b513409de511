#include <deuce/deuce.hpp>

#include "own_names.hpp"

#include <array>

using namespace deuce;

Scene swing() {
    Scene scene;
    const Box bob = scene.root().add<Box>("bob", {1, 1, 1, {{}, {1, 0, 0}, false}});
    const Ray start{{0.25, 0, 0}, {0, 1, 0}};
    Arrow{bob.add<Line3D>()}.point(start.direction);
    bob.setPosition(start.origin);
    scene.onKey(Key::Space, [bob] { bob.attach(Spring{9}); });
    return scene;
}

int main() {
    const Bitmap picture = Offscreen({32, 32}, {1}).capture(swing());
    show("middle", glm::dvec3(picture.pixel(17, 17)));
    show("corner", glm::dvec3(picture.pixel(0, 0)));
    const std::array arguments{"swing", "--press", "Space@0", "--trace", "bob", "--seconds", "0.1"};
    return run(swing, arguments.size(), arguments.data(), {"Swing", {64, 64}, false});
}
