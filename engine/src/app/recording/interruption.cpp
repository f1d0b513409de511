#include "app/recording/interruption.hpp"

#include <atomic>
#include <cstdint>
#include <ctime>

namespace deuce::detail {
namespace {

std::atomic<int> firstSignal = 0;
std::atomic<std::int64_t> firstSignalMilliseconds = 0;

/// Signals close together count as one, since `timeout` and job schedulers send theirs twice.
void noteSignal(int number) {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    const std::int64_t milliseconds = std::int64_t{now.tv_sec} * 1000 + now.tv_nsec / 1'000'000;
    if (firstSignal == 0) {
        firstSignalMilliseconds = milliseconds;
        firstSignal = number;
    } else if (milliseconds - firstSignalMilliseconds > 1000) {
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
}

} // namespace

Interruption::Interruption() {
    firstSignal = 0;
    struct sigaction action {};
    action.sa_handler = noteSignal;
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, &formerInterrupt);
    sigaction(SIGTERM, &action, &formerTerminate);
}

Interruption::~Interruption() {
    sigaction(SIGINT, &formerInterrupt, nullptr);
    sigaction(SIGTERM, &formerTerminate, nullptr);
}

int Interruption::signal() { return firstSignal; }

} // namespace deuce::detail
