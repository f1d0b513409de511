#include "workloads.hpp"

#include <deuce/core.hpp>

namespace deuce::bench {
namespace {

Mesh::Options terrainMesh(std::uint32_t cells) {
    Mesh::Options mesh;
    for (std::uint32_t row = 0; row <= cells; ++row) {
        for (std::uint32_t column = 0; column <= cells; ++column) {
            const glm::dvec2 at = terrainWidth * (glm::dvec2(column, row) / static_cast<double>(cells) - 0.5);
            mesh.positions.emplace_back(at.x, terrainHeight(at.x, at.y), at.y);
            if (row == cells || column == cells) continue;
            const std::uint32_t here = row * (cells + 1) + column;
            const std::uint32_t below = here + cells + 1;
            mesh.indices.insert(mesh.indices.end(), {here, here + 1, below, here + 1, below + 1, below});
        }
    }
    return mesh;
}

class DeuceEngine final : public Engine {
public:
    explicit DeuceEngine(const Workload& workload) {
        scene.setTickRate(tickRate);
        scene.attach(Physics{.gravity = {0, workload.gravity, 0}});
        if (workload.terrainCells > 0) scene.root().add<Mesh>(terrainMesh(workload.terrainCells)).attach(Collider{});
        for (const Workload::Block& block : workload.blocks) {
            const auto box = scene.root().add<Box>({block.size.x, block.size.y, block.size.z});
            box.setPosition(block.centre);
            box.attach(Collider{});
            if (block.spin == 0) continue;
            box.attach(
                [spin = block.spin](Node node, const Tick& tick) { node.rotateY(glm::degrees(spin * tick.dt)); });
        }
        for (const Workload::Ball& ball : workload.balls) {
            const auto sphere = scene.root().add<Sphere>({.radius = ballRadius});
            sphere.setPosition(ball.position);
            balls.push_back(sphere.attach(Bounce{.velocity = ball.velocity,
                                                 .restitution = workload.restitution,
                                                 .friction = workload.friction,
                                                 .rollingResistance = 0,
                                                 .hitsBalls = workload.hitsBalls}));
        }
    }

    void tick() override { scene.advance(std::chrono::duration<double>(1 / tickRate)); }
    [[nodiscard]] Workload::Ball ball(std::size_t index) const override {
        return {balls[index].position(), balls[index].velocity()};
    }

private:
    Scene scene;
    std::vector<Attached<Bounce>> balls;
};

} // namespace

std::unique_ptr<Engine> startDeuce(const Workload& workload) { return std::make_unique<DeuceEngine>(workload); }

} // namespace deuce::bench
