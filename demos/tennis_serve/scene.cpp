#include "scene.hpp"

#include <array>
#include <cctype>

using namespace deuce;

namespace {

struct Serve {
    Key key;
    const char* name;
    glm::dvec3 velocity;
    glm::dvec3 spin;
    Color color;
};

constexpr std::array<Serve, 3> serves{{{Key::F, "flat", {50, -6, 3.5}, {}, {1, 1, 1}},
                                       {Key::T, "topspin", {33, 0, 5}, {0, 0, -450}, {1, 0.55F, 0.15F}},
                                       {Key::S, "slice", {36, -2.7, 3}, {0, -420, 0}, {1, 0.95F, 0.2F}}}};

Box addBox(Group parent, glm::vec3 size, glm::vec3 position, Color color) {
    const auto box = parent.add<Box>(
        {.width = size.x, .height = size.y, .depth = size.z, .material = {.color = color, .roughness = 0.8}});
    box.setPosition(position);
    return box;
}

void addCourt(Group root) {
    const Box ground = addBox(root, {300, 1, 300}, {0, -0.502, 0}, {});
    ground.attach(Collider{});
    ground.setVisible(false);
    // The lawn is drawn 2 cm lower, since some browsers' depth buffers cannot tell it from the court at 2 mm.
    addBox(root, {300, 1, 300}, {0, -0.52, 0}, {0.25F, 0.47F, 0.33F});
    root.add<Plane3D>("court", {.width = 23.77,
                                .height = 10.97,
                                .alignment = Alignment::ZX,
                                .material = {.color = {0.2F, 0.38F, 0.62F}, .roughness = 0.55}})
        .attach(Collider{});
    const Color white{1, 1, 1};
    addBox(root, {12.8, 0.004, 0.05}, {}, white);
    for (const float side : {-1.0F, 1.0F}) {
        addBox(root, {23.77, 0.004, 0.05}, {0, 0, side * 5.46F}, white);
        addBox(root, {23.77, 0.004, 0.05}, {0, 0, side * 4.09F}, white);
        addBox(root, {0.05, 0.004, 8.23}, {side * 6.375F, 0, 0}, white);
        addBox(root, {0.1, 0.004, 10.97}, {side * 11.835F, 0, 0}, white);
        addBox(root, {0.1, 1.07, 0.1}, {0, 0.535, side * 6.4F}, {0.1F, 0.15F, 0.12F});
    }
    const Material mesh{.color = {0.08F, 0.08F, 0.1F}, .twoSided = true, .wireframe = true, .castsShadow = false};
    const auto net = root.add<Plane3D>("net", {.width = 0.914,
                                               .height = 12.8,
                                               .alignment = Alignment::YZ,
                                               .segmentsW = 6,
                                               .segmentsH = 84,
                                               .material = mesh});
    net.setPosition({0, 0.457, 0});
    net.attach(Collider{.restitution = 0.1});
    addBox(root, {0.02, 0.06, 12.8}, {0, 0.884, 0}, white);
    addBox(root, {0.2, 3, 26}, {19, 1.5, 0}, {0.2F, 0.38F, 0.28F}).attach(Collider{.restitution = 0.2});
}

/// Serves, and draws the ball's path. Each kind of serve keeps its own line, so that the three can be compared.
struct Server {
    const Serve* serve = nullptr;
    std::vector<glm::vec3> path{};
    std::size_t played = 0;
    bool automatic = true;

    void play(Node ball, const Serve& next) {
        ball.jumpTo({-11.9, 2.8, -0.7});
        ball.attach(Bounce{.velocity = next.velocity,
                           .spin = next.spin,
                           .restitution = 0.775,
                           .friction = 0.65,
                           .mass = 0.0577,
                           .inertia = 0.55,
                           .drag = 0.507})
            .onImpact(
                [ball](const Impact& impact) { ball.behaviour<Server>().value()->path.emplace_back(impact.point); });
        serve = &next;
        path = {ball.position()};
    }
    void lateUpdate(Node ball, const Tick& tick) {
        if (automatic && tick.time > 2.0 * static_cast<double>(played))
            return play(ball, serves[played++ % serves.size()]);
        if (serve == nullptr || path.size() > 100) return;
        path.push_back(ball.position());
        ball.scene().get(serve->name).as<Line3D>().setPoints(path);
    }
};

} // namespace

Scene tennisServe() {
    Scene scene;
    scene.attach(Physics{.airDensity = 1.21});
    scene.setBackground({0.45F, 0.65F, 0.88F});
    scene.setToneMapping(true);
    scene.camera().setLens({.nearPlane = 0.2});
    scene.camera().setPosition({-16.5, 6.5, -11});
    scene.camera().attach(Orbit{.target = {-2.5, 0, 0}});
    const Group root = scene.root();
    addCourt(root);

    const auto ball =
        root.add<Sphere>("ball", {.radius = 0.0335, .material = {.bitmap = Bitmap::load("ball.png"), .roughness = 1}});
    const auto server = ball.attach(Server{});
    glm::vec2 margin{14, 10};
    for (const Serve& serve : serves) {
        root.add<Line3D>(serve.name, {.material = {.color = serve.color}});
        const std::string legend = static_cast<char>(std::toupper(serve.name[0])) + std::string(": ") + serve.name;
        root.add<Text>(
            {.text = legend, .color = serve.color, .background = {0.1F, 0.15F, 0.2F, 0.8F}, .margin = margin});
        margin.y += 34;
        scene.onKey(serve.key, std::string("serve: ") + serve.name, [=, &serve] {
            server->automatic = false;
            server->play(ball, serve);
        });
    }
    return scene;
}
