#include "workloads.hpp"

#include <chrono>
#include <cstdio>
#include <thread>

namespace deuce::bench {

namespace {

/// Elapsed time, as both engines use several threads.
double millisecondsPerTick(Engine& engine) {
    constexpr int untimedTicks = 60;
    constexpr int timedTicks = 300;
    for (int tick = 0; tick < untimedTicks; ++tick) engine.tick();
    const auto start = std::chrono::steady_clock::now();
    for (int tick = 0; tick < timedTicks; ++tick) engine.tick();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() / timedTicks;
}

} // namespace

void compareWithJolt(const char* name, const Workload& workload, double targetRatio) {
    const double ours = millisecondsPerTick(*startDeuce(workload));
    std::printf("%-5s  %zu balls on %u threads: Deuce %.3f ms a tick, ", name, workload.balls.size(),
                std::thread::hardware_concurrency(), ours);
    std::fflush(stdout);
    if (const auto jolt = startJolt(workload)) {
        const double theirs = millisecondsPerTick(*jolt);
        std::printf("Jolt %.1f: %.1fx as fast (target %.0fx)\n", theirs, theirs / ours, targetRatio);
    } else {
        std::puts("and Jolt is not installed");
    }
}

} // namespace deuce::bench
