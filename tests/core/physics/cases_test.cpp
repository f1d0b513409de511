#include "rig.hpp"
#include "support/fingerprint.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

namespace deuce::test {
namespace {

using Json = nlohmann::json;

glm::dvec3 vectorOf(const Json& json) { return {json[0].get<double>(), json[1].get<double>(), json[2].get<double>()}; }

Node shapeOf(Group root, const Json& collider) {
    const Json& size = collider["size"];
    if (collider["shape"] == "plane") return root.add<Plane3D>({size[0], size[1], Alignment::ZX});
    if (collider["shape"] == "box") return root.add<Box>({size[0], size[1], size[2]});
    return root.add<Sphere>({.radius = size[0]});
}

void checkCase(const Json& scenario, double tickRate, Fingerprint& fingerprint) {
    SCOPED_TRACE(scenario["name"].get<std::string>() + " at " + std::to_string(tickRate));
    Rig rig(tickRate);
    rig.scene.attach(Physics{vectorOf(scenario["gravity"]), scenario["airDensity"], vectorOf(scenario["wind"])});
    for (const Json& collider : scenario["colliders"]) {
        const Node node = shapeOf(rig.scene.root(), collider);
        const Json& turn = collider["rotation"];
        node.setPosition(vectorOf(collider["position"]));
        node.setRotation({turn[0].get<float>(), turn[1].get<float>(), turn[2].get<float>(), turn[3].get<float>()});
        node.attach(Collider{collider["restitution"], collider["friction"]});
    }
    std::vector<Attached<Bounce>> balls;
    for (const Json& ball : scenario["balls"]) {
        balls.push_back(rig.ball(ball["radius"], vectorOf(ball["position"]),
                                 {vectorOf(ball["velocity"]), vectorOf(ball["spin"]), ball["restitution"],
                                  ball["friction"], ball["rollingResistance"], ball["mass"], ball["inertia"],
                                  ball["drag"], ball["lift"], ball["hitsBalls"]}));
    }
    // The cases allow twenty times this.
    const double tolerance = scenario["tolerance"].get<double>() / 20;
    double time = 0;
    for (const Json& sample : scenario["samples"]) {
        rig.run(sample["time"].get<double>() - time);
        time = sample["time"];
        const Attached<Bounce>& ball = balls[sample["ball"]];
        EXPECT_TRUE(near(ball.position(), vectorOf(sample["position"]), tolerance)) << "at " << time;
        EXPECT_TRUE(near(ball.velocity(), vectorOf(sample["velocity"]), 10 * tolerance)) << "at " << time;
        fingerprint.add(ball.position());
        fingerprint.add(ball.velocity());
    }
}

} // namespace

TEST(BallCases, AllHoldAtEveryTickRate) {
    const Json cases = Json::parse(std::ifstream(DEUCE_TEST_DATA "/physics/ball-cases.json"));
    ASSERT_EQ(cases.size(), 28U);
    for (const Json& scenario : cases) {
        Fingerprint fingerprint;
        fingerprint.label = scenario["name"];
        for (const double tickRate : tickRates) checkCase(scenario, tickRate, fingerprint);
    }
}

} // namespace deuce::test
