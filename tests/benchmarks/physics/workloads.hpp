#pragma once

#include <glm/vec3.hpp>

#include <memory>
#include <vector>

namespace deuce::bench {

inline constexpr double ballRadius = 0.1;
inline constexpr double tickRate = 60;

/// A scene, in terms that every engine can build.
struct Workload {
    struct Ball {
        glm::dvec3 position{};
        glm::dvec3 velocity{};
    };
    struct Block {
        glm::dvec3 centre{};
        glm::dvec3 size{};
        double spin = 0; ///< About y, in radians per second.
    };

    std::vector<Ball> balls;
    std::vector<Block> blocks;
    int terrainCells = 0; ///< Along each side of a mesh of terrainHeight(), with two triangles each. Only Deuce has it.
    double gravity = -9.81;
    double restitution = 0;
    double friction = 0;
    bool hitsBalls = true;
    int peerIterations = 1; ///< The fewest with which Bullet holds the scene together.
};

/// Balls that bounce on a floor of `tiles` boxes, and pass through each other.
Workload floorWorkload(int count, int tiles = 1);
/// Lossless balls in a closed cube with no gravity.
Workload gasWorkload(int count);
/// Ten layers that settle in a bin.
Workload pileWorkload(int count);
/// That pile on a turntable, so that it never sleeps.
Workload stirWorkload(int count);

/// Balls that land on hills of about that many triangles, and roll on.
Workload terrainWorkload(int count, int triangles);

inline constexpr double terrainWidth = 100;
double terrainHeight(double x, double z);

inline constexpr int untimedTicks = 60;
inline constexpr int timedTicks = 300;

/// A workload, running in one engine.
class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    virtual void tick() = 0;
    [[nodiscard]] virtual Workload::Ball ball(std::size_t index) const = 0;
};

std::unique_ptr<Engine> startDeuce(const Workload& workload);
std::unique_ptr<Engine> startBullet(const Workload& workload);
/// On every core. Null if the benchmark was built without Jolt.
std::unique_ptr<Engine> startJolt(const Workload& workload);

/// Prints the time that a tick takes on every core, in Deuce and in Jolt.
void compareWithJolt(const char* name, const Workload& workload, double targetRatio);
/// Prints how time and memory grow from one workload to the other.
void measureGrowth(const char* name, const Workload& few, const Workload& many);

} // namespace deuce::bench
