#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace deuce::detail {

/// Such as "[#####...............] 150/600 frames, 50 a second, 0:09 left".
std::string progressLine(std::int64_t done, std::int64_t total, double secondsSoFar);

/// Keeps that line up to date on standard error, if that is a terminal.
class ProgressBar {
public:
    explicit ProgressBar(std::int64_t total);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(std::int64_t done);

private:
    std::int64_t total;
    bool onTerminal;
    std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
    double lastShown = -1;
};

} // namespace deuce::detail
