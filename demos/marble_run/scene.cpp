#include "scene.hpp"

#include <deuce/mechanics.hpp>

#include <array>
#include <cmath>
#include <numbers>

using namespace deuce;

namespace {

constexpr double pi = std::numbers::pi;
constexpr std::array<Color, 5> colors{
    {{0.9F, 0.1F, 0.1F}, {1, 0.75F, 0.05F}, {0.05F, 0.7F, 0.3F}, {0.1F, 0.35F, 1}, {0.75F, 0.2F, 0.9F}}};
const Material brass{.color = {0.95F, 0.78F, 0.45F}, .twoSided = true, .metallic = 1, .roughness = 0.3};

/// The middle of the tube: a spiral, a dip, a loop and a climb.
std::vector<glm::vec3> tubePath() {
    std::vector<glm::vec3> path;
    const auto add = [&](int steps, const std::function<glm::vec3(double)>& at) {
        for (int step = 0; step < steps; ++step) path.push_back(at(static_cast<double>(step) / steps));
    };
    const auto ease = [](double t) { return t * t * (3 - 2 * t); };
    add(140, [](double t) {
        return glm::vec3(-2 - 0.7 * std::sin(5 * pi * t), 2.55 - 2.07 * t, 0.7 + 0.7 * std::cos(5 * pi * t));
    });
    add(26, [](double t) { return glm::vec3(-2 + 1.9 * t, 0.3 + 0.18 * (1 - t) * (1 - t), 0); });
    add(48, [&](double t) {
        return glm::vec3(-0.1 + 0.45 * std::sin(2 * pi * t), 0.75 - 0.45 * std::cos(2 * pi * t), -0.4 * ease(t));
    });
    add(26, [&](double t) { return glm::vec3(-0.1 + 2.1 * t, 0.3 + 0.78 * ease(t), -0.4); });
    return path;
}

Mesh::Options tubeAlong(const std::vector<glm::vec3>& path) {
    constexpr std::uint32_t corners = 20;
    Mesh::Options tube{.material = {.color = {0.7F, 0.88F, 1, 0.25F}, .twoSided = true, .roughness = 0.15}};
    glm::vec3 side(0, 0, 1);
    for (std::uint32_t ring = 0; ring + 1 < path.size(); ++ring) {
        const glm::vec3 ahead = normalize(path[ring + 1] - path[std::max(ring, 1U) - 1]);
        side = normalize(side - dot(side, ahead) * ahead);
        for (std::uint32_t corner = 0; corner < corners; ++corner) {
            const double angle = 2 * pi * corner / corners;
            tube.positions.push_back(path[ring] +
                                     0.12 * (std::cos(angle) * side + std::sin(angle) * cross(ahead, side)));
            const std::uint32_t here = ring * corners + corner;
            const std::uint32_t next = ring * corners + (corner + 1) % corners;
            if (ring == 0) continue;
            tube.indices.insert(tube.indices.end(), {here, here - corners, next, next, here - corners, next - corners});
        }
    }
    return tube;
}

void addFunnelAndDish(Group run) {
    Lathe::Options funnel{.profile = {{0.2, 0.3}}, .material = brass};
    for (int step = 0; step <= 16; ++step) {
        const double radius = 0.2 + 0.75 * step * step / 256;
        funnel.profile.emplace_back(radius, 0.65 - 0.3 * std::pow(0.2 / radius, 0.8) + 0.08 * (radius - 0.2));
    }
    funnel.profile.emplace_back(0.95, 0.85);
    run.add<Lathe>("funnel", funnel).setPosition({2.35, 0, 0.25});
    const Material china{.color = {0.95F, 0.95F, 0.97F}, .twoSided = true, .clearcoat = 1};
    run.add<Lathe>("dish", {.profile = {{0, 0.01}, {0.6, 0.01}, {0.68, 0.16}}, .material = china})
        .setPosition({2.35, 0, 0.25});
}

} // namespace

Scene marbleRun() {
    Scene scene;
    const Color dusk{0.13F, 0.17F, 0.24F};
    scene.setBackground(dusk);
    scene.setFog(Fog{.color = dusk, .start = 7, .end = 16});
    scene.setAmbient({0.75F, 0.75F, 0.78F});
    scene.setToneMapping(true);
    scene.camera().setPosition({0.6, 3, -4.8});
    scene.camera().attach(Orbit{.target = {0.3, 1.05, 0.3}});
    const Group root = scene.root();
    root.add<Plane3D>(
            {.width = 99, .height = 99, .alignment = Alignment::ZX, .material = {.color = {0.2F, 0.26F, 0.35F}}})
        .attach(Collider{});

    const auto run = root.add<Group>("run");
    const std::vector<glm::vec3> path = tubePath();
    // In a rough tube, a marble's spin would wind it round the wall.
    run.add<Mesh>("tube", tubeAlong(path)).attach(Collider{.restitution = 0.4, .friction = 0.03});
    addFunnelAndDish(run);
    run.attach(Collider{.restitution = 0.4});
    const auto addPost = [root](glm::vec3 top) {
        root.add<Cylinder>({.radius = 0.02, .height = top.y, .material = brass}).setPosition({top.x, top.y / 2, top.z});
    };
    for (const int step : {152, 166, 214, 226}) addPost(path[step] - glm::vec3(0, 0.12, 0));
    for (const double turn : {0.2, 2.3, 4.4}) {
        addPost({-2 + 0.55 * std::cos(turn), 2.6, 0.7 + 0.55 * std::sin(turn)});
        addPost({2.35 + 0.96 * std::cos(turn), 0.85, 0.25 + 0.96 * std::sin(turn)});
    }

    // A marble starts every second. Once there are thirty, the oldest goes round again.
    root.add<Group>("marbles").attach([start = path[2], started = 0U](Node marbles, const Tick& tick) mutable {
        if (tick.time < started) return;
        if (marbles.children().size() == 30) marbles.children().front().remove();
        const Material paint{.color = colors[started++ % colors.size()], .clearcoat = 1};
        const auto marble = marbles.add<Sphere>({.radius = 0.085, .material = paint});
        marble.setPosition(start);
        marble.attach(Bounce{.restitution = 0.5, .friction = 0.6, .rollingResistance = 0.06});
    });
    return scene;
}
