#include "workloads.hpp"

#include <array>
#include <chrono>
#include <cstdio>
#include <thread>

namespace deuce::bench {

namespace {

/// Elapsed time, as both engines use several threads.
double millisecondsFor(int ticks, Engine& engine) {
    const auto start = std::chrono::steady_clock::now();
    for (int tick = 0; tick < ticks; ++tick) engine.tick();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

} // namespace

void compareWithJolt(const char* name, const Workload& workload, double targetRatio) {
    constexpr int ticksPerTurn = 60;
    constexpr int timedTurns = 5;
    const std::array engines{startDeuce(workload), startJolt(workload)};
    if (!engines[1]) {
        std::printf("%-5s  Jolt is not installed\n", name);
        return;
    }
    // They take turns, so that a change in the machine's speed falls on both.
    std::array<double, 2> perTick{};
    for (int turn = -1; turn < timedTurns; ++turn) {
        for (std::size_t side = 0; side < engines.size(); ++side) {
            const double time = millisecondsFor(ticksPerTurn, *engines[side]);
            if (turn >= 0) perTick[side] += time / (ticksPerTurn * timedTurns);
        }
    }
    std::printf("%-5s  %zu balls on %u threads: Deuce %.3f ms a tick, Jolt %.1f: %.1fx as fast (target %.0fx)\n", name,
                workload.balls.size(), std::thread::hardware_concurrency(), perTick[0], perTick[1],
                perTick[1] / perTick[0], targetRatio);
}

} // namespace deuce::bench
