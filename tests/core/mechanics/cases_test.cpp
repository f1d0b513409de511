#include "mechanics_rig.hpp"
#include "support/fingerprint.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

namespace deuce::test {
namespace {

using Json = nlohmann::json;

glm::dvec3 vectorIn(const Json& json) { return {json[0].get<double>(), json[1].get<double>(), json[2].get<double>()}; }

Node addShapeOf(Group root, const Json& shape) {
    const std::string kind = shape["shape"];
    if (kind == "sphere") return root.add<Sphere>({.radius = shape["radius"]});
    if (kind == "box") return root.add<Box>({shape["size"][0], shape["size"][1], shape["size"][2]});
    if (kind == "plane") return root.add<Plane3D>({shape["size"][0], shape["size"][1], Alignment::ZX});
    if (kind == "torus") return root.add<Torus>({.radius = shape["radius"], .tubeRadius = shape["tubeRadius"]});
    if (kind == "cone") return root.add<Cone>({.radius = shape["radius"], .height = shape["height"]});
    if (kind == "pipe") {
        const Node pipe = root.add<Cylinder>(
            {.radius = shape["radius"], .height = shape["height"], .topCap = false, .bottomCap = false});
        pipe.rotateX(90);
        return pipe;
    }
    if (kind == "lathe") {
        Lathe::Options lathe;
        for (const Json& point : shape["profile"])
            lathe.profile.emplace_back(point[0].get<float>(), point[1].get<float>());
        return root.add<Lathe>(lathe);
    }
    Mesh::Options mesh;
    for (const Json& point : shape["positions"]) mesh.positions.emplace_back(vectorIn(point));
    return root.add<Mesh>(mesh);
}

std::vector<Attached<Bounce>> addBallsOf(Rig& rig, const Json& scenario) {
    std::vector<Attached<Bounce>> balls;
    for (const Json& ball : scenario["balls"]) {
        balls.push_back(rig.ball(ball["radius"], vectorIn(ball["position"]),
                                 {.velocity = vectorIn(ball["velocity"]),
                                  .restitution = ball["restitution"],
                                  .friction = ball["friction"],
                                  .rollingResistance = 0,
                                  .mass = ball["mass"],
                                  .inertia = ball["inertia"],
                                  .hitsBalls = ball["hitsBalls"]}));
        if (!ball.contains("force")) continue;
        balls.back().setForce([k = ball["force"]["k"].get<double>()](glm::dvec3 at, glm::dvec3, double) {
            return -k * at / (dot(at, at) * length(at));
        });
    }
    for (const Json& link : scenario["links"]) {
        const Node ball = balls[link["ball"]].node();
        const Node to = link["to"].is_array() ? anchorAt(rig, vectorIn(link["to"])) : balls[link["to"]].node();
        if (link["kind"] == "rod") ball.attach(Rod{to});
        if (link["kind"] == "rope") ball.attach(Rope{to});
        if (link["kind"] == "spring")
            ball.attach(Spring{to, link["stiffness"], link["length"].get<double>(), link["damping"]});
    }
    return balls;
}

void checkMechanicsCase(const Json& scenario, double tickRate, Fingerprint& fingerprint) {
    SCOPED_TRACE(scenario["name"].get<std::string>() + " at " + std::to_string(tickRate));
    Rig rig(tickRate);
    rig.scene.attach(Physics{.gravity = vectorIn(scenario["gravity"]), .gravitation = scenario["gravitation"]});
    for (const Json& shape : scenario["colliders"]) {
        const Node node = addShapeOf(rig.scene.root(), shape);
        node.setPosition(vectorIn(shape["position"]));
        node.attach(Collider{.hollow = shape.value("hollow", false)});
    }
    std::vector<double> crossings;
    for (const Json& shape : scenario["triggers"]) {
        const Node node = addShapeOf(rig.scene.root(), shape);
        node.setPosition(vectorIn(shape["position"]));
        const auto trigger = node.attach(Trigger{});
        const auto note = [&](const Trigger::Crossing& crossing) { crossings.push_back(crossing.time); };
        trigger.onEnter(note);
        trigger.onExit(note);
    }
    const std::vector<Attached<Bounce>> balls = addBallsOf(rig, scenario);

    // The cases allow five times this.
    const double tolerance = scenario["tolerance"].get<double>() / 5;
    double time = 0;
    for (const Json& sample : scenario["samples"]) {
        rig.run(sample["time"].get<double>() - time);
        time = sample["time"];
        const Attached<Bounce>& ball = balls[sample["ball"]];
        EXPECT_TRUE(near(ball.position(), vectorIn(sample["position"]), tolerance)) << "at " << time;
        EXPECT_TRUE(near(ball.velocity(), vectorIn(sample["velocity"]), 10 * tolerance)) << "at " << time;
        fingerprint.add(ball.position());
        fingerprint.add(ball.velocity());
    }
    ASSERT_EQ(crossings.size(), scenario["crossings"].size());
    for (std::size_t place = 0; place < crossings.size(); ++place)
        EXPECT_NEAR(crossings[place], scenario["crossings"][place], tolerance);
}

} // namespace

TEST(MechanicsCases, AllHoldAtEveryTickRate) {
    const Json cases = Json::parse(std::ifstream(DEUCE_TEST_DATA "/physics/mechanics-cases.json"));
    ASSERT_EQ(cases.size(), 21U);
    for (const Json& scenario : cases) {
        Fingerprint fingerprint;
        fingerprint.label = scenario["name"];
        for (const double tickRate : tickRates) checkMechanicsCase(scenario, tickRate, fingerprint);
    }
}

} // namespace deuce::test
