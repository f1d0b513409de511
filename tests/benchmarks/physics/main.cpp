// Times Scene::advance beside Bullet on one thread, and beside Jolt on all of them.

#include "bounce_plot.hpp"
#include "workloads.hpp"

#include <glm/geometric.hpp>
#include <tbb/global_control.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <functional>
#include <stdexcept>

namespace deuce::bench {
namespace {

constexpr int fewBalls = 10'000;
constexpr int manyBalls = 100'000;

struct Result {
    double milliseconds = 0; ///< Of processor time, for one tick.
    double energyKept = 0;
};

double energyOf(const Engine& engine, const Workload& workload) {
    double energy = 0;
    for (std::size_t index = 0; index < workload.balls.size(); ++index) {
        const auto [position, velocity] = engine.ball(index);
        energy += dot(velocity, velocity) / 2 - workload.gravity * position.y;
    }
    return energy;
}

/// The quickest of `runs`, as other programs can only slow a run down.
Result measure(std::unique_ptr<Engine> (*start)(const Workload&), const Workload& workload, int runs) {
    const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
    Result best;
    for (int run = 0; run < runs; ++run) {
        const auto engine = start(workload);
        const double energyBefore = energyOf(*engine, workload);
        for (int tick = 0; tick < untimedTicks; ++tick) engine->tick();
        const std::clock_t began = std::clock();
        for (int tick = 0; tick < timedTicks; ++tick) engine->tick();
        const double milliseconds = static_cast<double>(std::clock() - began) * 1e3 / CLOCKS_PER_SEC / timedTicks;
        if (run > 0 && milliseconds > best.milliseconds) continue;
        best = {milliseconds, energyOf(*engine, workload) / energyBefore};
    }
    return best;
}

struct Contest {
    const char* name;
    Workload (*make)(int);
    double targetRatio;
    int runs;
};

constexpr std::array<Contest, 3> contests{{{"floor", [](int count) { return floorWorkload(count); }, 20, 5},
                                           {"gas", gasWorkload, 5, 2},
                                           {"pile", pileWorkload, 8, 1}}};

void compareWithBullet(const Contest& contest) {
    const Workload workload = contest.make(fewBalls);
    const Result ours = measure(startDeuce, workload, contest.runs);
    const Result theirs = measure(startBullet, workload, 1);
    std::printf("%-5s  10,000 balls: Deuce %.3f ms a tick, Bullet %.1f: %.1fx as fast (target %.0fx); "
                "energy kept %.6f and %.3f\n",
                contest.name, ours.milliseconds, theirs.milliseconds, theirs.milliseconds / ours.milliseconds,
                contest.targetRatio, ours.energyKept, theirs.energyKept);
}

void measureColliders() {
    const Result one = measure(startDeuce, floorWorkload(fewBalls, 1), 5);
    const Result many = measure(startDeuce, floorWorkload(fewBalls, 1024), 5);
    std::printf("floor  1 to 1,024 colliders: %.3f to %.3f ms a tick (%.2fx)\n", one.milliseconds, many.milliseconds,
                many.milliseconds / one.milliseconds);
}

void measureTerrain() {
    const Result coarse = measure(startDeuce, terrainWorkload(1000, 10'000), 3);
    const Result fine = measure(startDeuce, terrainWorkload(1000, 1'000'000), 2);
    std::printf(
        "terrain  1,000 balls, 10,000 to 1,000,000 triangles: %.3f to %.3f ms a tick (%.2fx) (target 3x at most)\n",
        coarse.milliseconds, fine.milliseconds, fine.milliseconds / coarse.milliseconds);
}

int runBenchmarks(const std::vector<std::string>& words) {
    if (words.size() == 2 && words[0] == "--plot") {
        plotBounce(words[1]);
        return 0;
    }
    std::vector<std::pair<std::string, std::function<void()>>> jobs;
    for (const Contest& contest : contests) {
        jobs.emplace_back(contest.name, [&contest] { compareWithBullet(contest); });
        jobs.emplace_back(std::string(contest.name) + "-growth",
                          [&contest] { measureGrowth(contest.name, contest.make(fewBalls), contest.make(manyBalls)); });
    }
    jobs.emplace_back("floor-jolt", [] { compareWithJolt("floor", floorWorkload(fewBalls), 20); });
    jobs.emplace_back("gas-jolt", [] { compareWithJolt("gas", gasWorkload(fewBalls), 4); });
    jobs.emplace_back("stir-jolt", [] { compareWithJolt("stir", stirWorkload(fewBalls), 10); });
    jobs.emplace_back("colliders", measureColliders);
    jobs.emplace_back("terrain", measureTerrain);

    for (const std::string& word : words) {
        if (std::any_of(jobs.begin(), jobs.end(), [&](const auto& job) { return job.first == word; })) continue;
        std::puts("usage: physics_bench [WORKLOAD...] | --plot FILE.png\nworkloads, all by default:");
        for (const auto& job : jobs) std::printf("  %s\n", job.first.c_str());
        return word == "--help" ? 0 : 1;
    }
    for (const auto& [name, job] : jobs) {
        if (words.empty() || std::find(words.begin(), words.end(), name) != words.end()) job();
        std::fflush(stdout);
    }
    return 0;
}

} // namespace
} // namespace deuce::bench

int main(int argc, char** argv) {
    try {
        return deuce::bench::runBenchmarks({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "physics_bench: %s\n", error.what());
        return 1;
    }
}
