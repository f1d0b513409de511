// Comparisons in elapsed time, on all cores.

#include "support/heap.hpp"
#include "workloads.hpp"

#include <array>
#include <chrono>
#include <cstdio>
#include <thread>

namespace deuce::bench {

namespace {

using EnginePair = std::array<std::unique_ptr<Engine>, 2>;

double millisecondsFor(int ticks, Engine& engine) {
    const auto start = std::chrono::steady_clock::now();
    for (int tick = 0; tick < ticks; ++tick) engine.tick();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Milliseconds a tick for each. They take turns, so that a change in the machine's speed falls on both.
std::array<double, 2> race(const EnginePair& engines) {
    constexpr int ticksPerTurn = 20;
    static_assert(timedTicks % ticksPerTurn == 0);
    for (const auto& engine : engines) millisecondsFor(untimedTicks, *engine);
    std::array<double, 2> perTick{};
    for (int turn = 0; turn < timedTicks / ticksPerTurn; ++turn) {
        for (std::size_t side = 0; side < engines.size(); ++side)
            perTick[side] += millisecondsFor(ticksPerTurn, *engines[side]) / timedTicks;
    }
    return perTick;
}

double megabytesFreedBy(std::unique_ptr<Engine>& engine) {
    const auto before = static_cast<double>(test::heapInUse());
    engine.reset();
    return (before - static_cast<double>(test::heapInUse())) / 1e6;
}

} // namespace

void compareWithJolt(const char* name, const Workload& workload, double targetRatio) {
    const EnginePair engines{startDeuce(workload), startJolt(workload)};
    if (!engines[1]) {
        std::printf("%-5s  Jolt is not installed\n", name);
        return;
    }
    const auto [ours, theirs] = race(engines);
    std::printf("%-5s  %zu balls on %u threads: Deuce %.3f ms a tick, Jolt %.1f: %.1fx as fast (target %.0fx)\n", name,
                workload.balls.size(), std::thread::hardware_concurrency(), ours, theirs, theirs / ours, targetRatio);
}

void measureGrowth(const char* name, const Workload& few, const Workload& many) {
    EnginePair engines{startDeuce(few), startDeuce(many)};
    const auto [fewTime, manyTime] = race(engines);
    const double fewMemory = megabytesFreedBy(engines[0]);
    const double manyMemory = megabytesFreedBy(engines[1]);
    std::printf(
        "%-5s  %zu to %zu balls: %.3f to %.3f ms a tick (%.1fx), %.1f to %.1f MB (%.1fx) (target 13x at most)\n", name,
        few.balls.size(), many.balls.size(), fewTime, manyTime, manyTime / fewTime, fewMemory, manyMemory,
        manyMemory / fewMemory);
}

} // namespace deuce::bench
