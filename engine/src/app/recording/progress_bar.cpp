#include "app/recording/progress_bar.hpp"

#include "base/message.hpp"
#include "platform/process.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace deuce::detail {

std::string progressLine(std::int64_t done, std::int64_t total, double secondsSoFar) {
    constexpr std::int64_t width = 20;
    const std::int64_t filled = width * done / total;
    const double rate = static_cast<double>(done) / std::max(secondsSoFar, 1e-3);
    const std::int64_t left = std::llround(static_cast<double>(total - done) / rate);
    return message("[", std::string(filled, '#'), std::string(width - filled, '.'), "] ", done, "/", total, " frames, ",
                   std::round(rate * 10) / 10, " a second, ", left / 60, left % 60 < 10 ? ":0" : ":", left % 60,
                   " left");
}

ProgressBar::ProgressBar(std::int64_t total) : total(total), onTerminal(errorStreamIsTerminal()) {}

ProgressBar::~ProgressBar() {
    if (lastShown >= 0) std::fputs("\n", stderr);
}

void ProgressBar::show(std::int64_t done) {
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (!onTerminal || (seconds < lastShown + 0.1 && done < total)) return;
    lastShown = seconds;
    std::fputs(message("\r", progressLine(done, total, seconds), "\033[K").c_str(), stderr);
}

} // namespace deuce::detail
