#include "scene.hpp"

#include <deuce/mechanics.hpp>

#include <array>
#include <cmath>
#include <numbers>

using namespace deuce;

namespace {

constexpr double pi = std::numbers::pi;
constexpr float startHeight = 2.9F;
constexpr std::array<Color, 5> colors{
    {{0.9F, 0.16F, 0.16F}, {1, 0.75F, 0.1F}, {0.1F, 0.65F, 0.3F}, {0.15F, 0.4F, 0.92F}, {0.6F, 0.25F, 0.8F}}};
const Material postMaterial{.color = {0.3F, 0.32F, 0.36F}};

/// Rounds off the corners of a row of values.
void smooth(std::vector<glm::vec3>& row, int passes) {
    for (int pass = 0; pass < passes; ++pass) {
        for (std::size_t at = 1; at + 1 < row.size(); ++at)
            row[at] = (row[at - 1] + 2.0F * row[at] + row[at + 1]) / 4.0F;
    }
}

/// The middle of the track, in steps of about 6 cm: a spiral, a dip, a loop and a climb.
std::vector<glm::vec3> trackPath() {
    std::vector<glm::vec3> path;
    const auto add = [&](int steps, const std::function<glm::vec3(double)>& at) {
        for (int step = 0; step < steps; ++step) path.push_back(at(static_cast<double>(step) / steps));
    };
    const auto ease = [](double t) { return t * t * (3 - 2 * t); };
    add(210, [](double t) {
        return glm::vec3(-2.5 + 0.8 * std::sin(5 * pi * (t - 1)), startHeight - 1.65 * t,
                         0.8 - 0.8 * std::cos(5 * pi * (t - 1)));
    });
    add(42, [&](double t) { return glm::vec3(-2.5 + 2.3 * t, 1.25 - 0.95 * ease(t), 0); });
    smooth(path, 120);
    add(46, [&](double t) {
        return glm::vec3(-0.2 + 0.42 * std::sin(2 * pi * t), 0.72 - 0.42 * std::cos(2 * pi * t), -0.3 * ease(t));
    });
    add(42, [](double t) { return glm::vec3(-0.2 + 2.3 * t, 0.3 + 0.88 * std::sin(pi / 2 * t), -0.3); });
    smooth(path, 8);
    return path;
}

/// A trough along `path`, banked so that a marble's weight presses straight into it.
Mesh::Options troughAlong(const std::vector<glm::vec3>& path) {
    std::vector<glm::vec3> ups(path.size(), {0, 1, 0});
    for (std::size_t at = 1; at + 1 < path.size(); ++at) {
        const glm::vec3 turn = normalize(path[at + 1] - path[at]) - normalize(path[at] - path[at - 1]);
        ups[at] = normalize(ups[at] + 1.1F * (startHeight - path[at].y) / distance(path[at], path[at + 1]) * turn);
    }
    smooth(ups, 8);
    constexpr std::uint32_t across = 15;
    Mesh::Options trough{.material = {.color = {0.93F, 0.7F, 0.42F}, .twoSided = true}};
    for (std::uint32_t at = 0; at + 1 < path.size(); ++at) {
        const glm::vec3 ahead = normalize(path[at + 1] - path[at]);
        const glm::vec3 side = normalize(cross(ups[at], ahead));
        for (std::uint32_t column = 0; column < across; ++column) {
            const float angle = 0.25F * (static_cast<float>(column) - 7);
            trough.positions.push_back(path[at] +
                                       0.11F * (std::sin(angle) * side - std::cos(angle) * cross(ahead, side)));
            const std::uint32_t here = at * across + column;
            if (at == 0 || column == 0) continue;
            trough.indices.insert(trough.indices.end(),
                                  {here, here - 1, here - across, here - 1, here - across - 1, here - across});
        }
    }
    return trough;
}

void addFunnelAndDish(Group run) {
    Lathe::Options funnel{.profile = {{0.12, 0.3}},
                          .material = {.color = {0.3F, 0.62F, 0.85F, 0.55F}, .twoSided = true, .specular = 0.5}};
    for (int step = 0; step <= 16; ++step) {
        const double radius = 0.12 + 0.93 * step * step / 256;
        funnel.profile.emplace_back(radius, 0.78 - 0.4 * std::pow(0.12 / radius, 0.6) + 0.12 * (radius - 0.12));
    }
    funnel.profile.emplace_back(1.05, 0.92);
    run.add<Lathe>("funnel", funnel).setPosition({2.3, 0, 0.4});
    // The funnel is rough, or a marble would circle in it for a minute.
    const auto mouth = run.add<Cylinder>({.radius = 1, .height = 0.1});
    mouth.setPosition({2.3, 0.8, 0.4});
    mouth.setVisible(false);
    mouth.attach(Trigger{}).onEnter(
        [](const Trigger::Crossing& crossing) { crossing.ball.behaviour<Bounce>()->setRollingResistance(0.03); });
    run.add<Lathe>("dish", {.profile = {{0, 0.02}, {0.45, 0.02}, {0.55, 0.2}},
                            .material = {.color = {0.9F, 0.9F, 0.92F}, .twoSided = true}})
        .setPosition({2.3, 0, 0.4});
}

} // namespace

Scene marbleRun() {
    Scene scene;
    scene.setBackground({0.87F, 0.89F, 0.92F});
    scene.camera().setPosition({0.6, 4, -6.6});
    scene.camera().attach(Orbit{.target = {0, 1.05, 0.3}});
    const Group root = scene.root();
    root.add<Plane3D>(
            {.width = 400, .height = 400, .alignment = Alignment::ZX, .material = {.color = {0.8F, 0.82F, 0.85F}}})
        .attach(Collider{});

    const auto run = root.add<Group>("run");
    const std::vector<glm::vec3> path = trackPath();
    run.add<Mesh>("track", troughAlong(path));
    addFunnelAndDish(run);
    run.attach(Collider{.restitution = 0.4});
    const auto addPost = [root](glm::vec3 top) {
        root.add<Cylinder>({.radius = 0.022, .height = top.y, .material = postMaterial})
            .setPosition({top.x, top.y / 2, top.z});
    };
    for (const int step : {228, 250, 306, 320}) addPost(path[step] - glm::vec3(0, 0.12, 0));
    for (const int step : {8, 36, 64})
        addPost(path[step] + 0.13F * normalize((path[step] - glm::vec3(-2.5, 0, 0.8)) * glm::vec3(1, 0, 1)));
    for (const double turn : {0.3, 2.4, 5.0}) {
        addPost({2.3 + 1.07 * std::cos(turn), 0.92, 0.4 + 1.07 * std::sin(turn)});
    }

    // A marble starts every two seconds. Once there are twenty, the oldest goes round again.
    root.add<Group>("marbles").attach(
        [start = path[3], started = std::size_t{0}](Node marbles, const Tick& tick) mutable {
            if (tick.time < 2.0 * static_cast<double>(started)) return;
            if (marbles.children().size() == 20) marbles.children().front().remove();
            const auto marble = marbles.add<Sphere>(
                {.radius = 0.075, .material = {.color = colors[started++ % colors.size()], .specular = 0.8}});
            marble.setPosition(start);
            marble.attach(Bounce{.restitution = 0.5, .friction = 0.9, .rollingResistance = 0.003});
        });
    return scene;
}
