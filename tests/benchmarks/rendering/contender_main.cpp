// Times one contender in a process of its own, so that its peak memory is its own too.
// Arguments: balls|tiles COUNT MODE PICTURE [MILLISECONDS].
// It prints the median milliseconds, peak kilobytes and the GL renderer.

#include "workload.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <iostream>

int main(int argc, char** argv) try {
    using Clock = std::chrono::steady_clock;
    const std::vector<std::string> words(argv + 1, argv + argc);
    const bench::Workload workload(words.at(0) == "balls", std::stoi(words.at(1)));
    const bench::Contender contender = bench::makeContender(workload, words.at(2));
    contender.frame(0); // Compiles the shaders.
    if (!words.at(3).empty()) contender.savePicture(words.at(3));

    std::vector<double> times;
    const auto deadline = Clock::now() + std::chrono::milliseconds(words.size() > 4 ? std::stoi(words[4]) : 1200);
    while (times.size() < 3 || Clock::now() < deadline) {
        const auto start = Clock::now();
        contender.frame(static_cast<int>(times.size()) + 1);
        times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    std::sort(times.begin(), times.end());
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::cout << times[times.size() / 2] << ' ' << usage.ru_maxrss << ' ' << contender.device << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
