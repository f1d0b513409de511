// Runs every contender on every workload, interleaved, and prints the times and their ratios to Deuce's.
// Arguments, all optional: node counts, --rounds N, --plot FILE.png.

#include "measuring.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace bench {
namespace {

namespace fs = std::filesystem;

struct Entrant {
    const char* label;
    const char* program;
    const char* mode;
    int maxBalls; ///< Past these counts a frame takes too long, or the mode does not apply.
    int maxTiles;
};

constexpr int anyCount = 1'000'000'000;
/// The closest races are run soonest after Deuce, as the machine's speed drifts.
constexpr std::array<Entrant, 7> entrants{{
    {"Deuce", "deuce", "plain", anyCount, anyCount},
    {"hand-written GL", "gl", "plain", anyCount, anyCount},
    {"Deuce, shadows on", "deuce", "shadows", anyCount, anyCount},
    {"Deuce, see-through", "deuce", "glass", 0, anyCount},
    {"Deuce, own colours and sizes", "deuce", "varied", anyCount, anyCount},
    {"OpenSceneGraph with LOD", "osg", "lod", anyCount, 0},
    {"OpenSceneGraph", "osg", "plain", 100'000, anyCount},
}};

struct Timing {
    std::vector<double> rounds;
    double peakMegabytes = 0;
};

struct Race {
    std::string workload;
    int count;
    std::array<Timing, entrants.size()> timings{};
};

/// Returns the GL renderer's name.
std::string runRound(Race& race, const fs::path& programs, const fs::path& pictures) {
    std::string device;
    for (std::size_t index = 0; index < entrants.size(); ++index) {
        const Entrant& entrant = entrants[index];
        if (race.count > (race.workload == "balls" ? entrant.maxBalls : entrant.maxTiles)) continue;
        const std::string count = std::to_string(race.count);
        const std::string picture = race.workload + '-' + count + '-' + entrant.program + '-' + entrant.mode + ".png";
        std::istringstream line(outputOf({programs / (std::string(entrant.program) + "_contender"), race.workload,
                                          count, entrant.mode, pictures / picture}));
        Timing& timing = race.timings[index];
        line >> timing.rounds.emplace_back() >> timing.peakMegabytes >> std::ws;
        timing.peakMegabytes /= 1024;
        std::getline(line, device);
    }
    return device;
}

void printRace(const Race& race) {
    std::printf("\n%-5s %-24d %10s %8s %12s %9s\n", race.workload.c_str(), race.count, "ms a frame", "spread",
                "over Deuce's", "peak MB");
    for (std::size_t index = 0; index < entrants.size(); ++index) {
        const Timing& timing = race.timings[index];
        if (timing.rounds.empty()) continue;
        const double median = medianOf(timing.rounds);
        std::vector<double> ratios = timing.rounds;
        for (std::size_t round = 0; round < ratios.size(); ++round) ratios[round] /= race.timings[0].rounds[round];
        const auto [least, most] = std::minmax_element(timing.rounds.begin(), timing.rounds.end());
        std::printf("%-30s %10.1f %7.0f%% %11.2fx %9.0f\n", entrants[index].label, median,
                    100 * (*most - *least) / median, medianOf(ratios), timing.peakMegabytes);
    }
    std::fflush(stdout);
}

void plotRaces(const std::vector<Race>& races, const fs::path& folder, const fs::path& file) {
    const fs::path script = folder / "plot.gnuplot";
    std::ofstream out(script);
    out << "$times << END\n";
    for (const Race& race : races) {
        out << '"' << race.count << ' ' << race.workload << '"';
        for (const int index : {6, 5, 0, 1}) {
            const std::vector<double>& rounds = race.timings[index].rounds;
            out << ' ' << (rounds.empty() ? "NaN" : std::to_string(medianOf(rounds)));
        }
        out << '\n';
    }
    out << R"(END
set terminal pngcairo size 760,380 font 'sans,10'
set style data histogram
set style fill solid noborder
set logscale y
set yrange [1:*]
set ylabel 'milliseconds a frame (lower is better)'
set grid ytics
set border 3
set tics nomirror
set key above
plot $times using 2:xtic(1) title 'OpenSceneGraph' lc '#8d99ae', '' using 3 title 'with LOD' lc '#c3cad6', \
     '' using 4 title 'Deuce' lc '#2a9d5c', '' using 5 title 'hand-written GL' lc '#33384a'
)";
    out.close();
    std::ofstream(file, std::ios::binary) << outputOf({"gnuplot", script});
}

} // namespace
} // namespace bench

int main(int argc, char** argv) try {
    using namespace bench;
    std::vector<int> counts;
    int rounds = 5;
    fs::path plot;
    for (int at = 1; at < argc; ++at) {
        const std::string word = argv[at];
        if (word == "--plot" && at + 1 < argc) {
            plot = argv[++at];
        } else if (word == "--rounds" && at + 1 < argc) {
            rounds = std::max(1, std::atoi(argv[++at]));
        } else if (counts.emplace_back(std::atoi(word.c_str())) < 1) {
            throw std::runtime_error("usage: rendering_bench [COUNT...] [--rounds N] [--plot FILE.png]");
        }
    }
    if (counts.empty()) counts = {100, 10'000, 100'000};
    const fs::path programs = fs::read_symlink("/proc/self/exe").parent_path();
    const fs::path pictures = programs.parent_path() / "bench";
    fs::create_directories(pictures);

    std::vector<Race> races;
    std::string device;
    for (const char* workload : {"balls", "tiles"}) {
        for (const int count : counts) {
            Race& race = races.emplace_back(Race{workload, count});
            for (int round = 0; round < rounds; ++round) device = runRound(race, programs, pictures);
            printRace(race);
        }
    }
    std::cout << "\nOn " << device << ". Each program's picture is in " << pictures << ".\n";
    if (!plot.empty()) plotRaces(races, pictures, plot);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
