#include "scene.hpp"

#include <deuce/diagrams.hpp>
#include <deuce/mechanics.hpp>

#include <random>

using namespace deuce;

namespace {

constexpr int rows = 10;
constexpr Color ink{0.16F, 0.19F, 0.26F};

/// The chance that a ball goes right at just `k` of its pegs, if each is a fair coin.
double binomial(double k) {
    double chance = std::pow(0.5, rows);
    for (int right = 1; right <= k; ++right) chance *= (rows + 1.0 - right) / right;
    return chance;
}

void addBoard(Group root) {
    root.add<Box>({.width = 12.4, .height = 14, .depth = 0.2, .material = {.color = {0.13F, 0.17F, 0.26F}}})
        .setPosition({0, -4.7, 0.4});
    const Material brass{.color = {1, 0.82F, 0.48F}, .specular = 0.5};
    for (int row = 0; row < rows; ++row) {
        for (int column = -1; column <= row + 1; ++column) {
            const Cylinder peg = root.add<Cylinder>({.radius = 0.3, .height = 0.6, .material = brass});
            peg.rotateX(90);
            peg.setPosition({column - row / 2.0, -row, 0});
            peg.attach(Collider{});
        }
    }
    for (int bin = 0; bin <= rows; ++bin) {
        root.add<Label>({.text = std::to_string(bin), .size = 18, .color = {1, 1, 1}})
            .setPosition({bin - rows / 2.0, -11.1, 0});
    }
    for (int edge = 0; edge <= rows + 1; ++edge) {
        const Box wall = root.add<Box>({.width = 0.08, .height = 2.4, .depth = 0.6, .material = brass});
        wall.setPosition({edge - rows / 2.0 - 0.5, -10.3, 0});
        wall.attach(Collider{});
    }
}

} // namespace

Scene galtonBoard() {
    Scene scene;
    const Group root = scene.root();
    scene.attach(Physics{.gravity = {0, -30, 0}});
    scene.setBackground({0.93F, 0.94F, 0.96F});
    scene.setReferenceHeight(720);
    scene.setPanel({.anchor = TextAnchor::BottomRight});
    scene.camera().setLens({.orthographicHeight = 15.2});
    scene.camera().setPosition({6.4, -4.7, -39});
    addBoard(root);
    root.add<Text>({.text = "Ten bounces, left or right",
                    .anchor = TextAnchor::TopRight,
                    .size = 34,
                    .color = ink,
                    .margin = {100, 50}});

    const Histogram bins = root.add<Histogram>("bins", {.anchor = TextAnchor::Right,
                                                        .size = {560, 420},
                                                        .xLabel = "bin",
                                                        .yLabel = "balls",
                                                        .min = -0.5,
                                                        .max = rows + 0.5,
                                                        .bins = rows + 1,
                                                        .textSize = 17,
                                                        .margin = {36, 0}});
    bins.compareWith("binomial", binomial);
    const Box tray = root.add<Box>({.width = 100, .height = 0.2, .depth = 1});
    tray.setPosition({0, -11, 0});
    tray.setVisible(false);
    tray.attach(Trigger{}).onEnter([=](const Trigger::Crossing& crossing) {
        bins.record(crossing.ball.position().x + rows / 2.0);
        crossing.ball.remove();
    });

    scene.slider("balls a second", {.min = 0, .max = 120, .value = 30, .step = 5});
    scene.button("Clear", [=] { bins.clear(); });
    root.attach([random = std::mt19937(), due = 0.0](Node self, const Tick& tick) mutable {
        for (due += self.scene().sliderValue("balls a second") * tick.dt; due >= 1; --due) {
            const Sphere ball = self.add<Sphere>({.radius = 0.16, .material = {.color = {0.4F, 0.75F, 1}}});
            ball.setPosition({0.3 * (static_cast<double>(random()) / 0x1p32 - 0.5), 1.2, 0});
            // At this restitution a ball forgets which way it came. At most others it does not, and the curve differs.
            ball.attach(Bounce{.restitution = 0.23, .friction = 0, .rollingResistance = 0, .hitsBalls = false});
        }
    });
    return scene;
}
