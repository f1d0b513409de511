#include "platform/interruption.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <cstdint>
#include <ctime>

namespace deuce::detail {
namespace {

constexpr std::array stopSignals{SIGINT, SIGTERM, SIGHUP};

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

struct Interruption::FormerHandlers {
    std::array<struct sigaction, stopSignals.size()> actions{};
};

Interruption::Interruption() : former(std::make_unique<FormerHandlers>()) {
    firstSignal = 0;
    struct sigaction action {};
    action.sa_handler = noteSignal;
    action.sa_flags = SA_RESTART;
    for (std::size_t index = 0; index < stopSignals.size(); ++index) {
        sigaction(stopSignals[index], nullptr, &former->actions[index]);
        const bool underNohup = stopSignals[index] == SIGHUP && former->actions[index].sa_handler == SIG_IGN;
        if (!underNohup) sigaction(stopSignals[index], &action, nullptr);
    }
}

Interruption::~Interruption() {
    for (std::size_t index = 0; index < stopSignals.size(); ++index) {
        sigaction(stopSignals[index], &former->actions[index], nullptr);
    }
}

int Interruption::signal() { return firstSignal; }

} // namespace deuce::detail
