// Times what a new user meets first: the tennis court with default settings, and the wait for a first picture.
// Arguments choose among "court" and "startup".

#include "measuring.hpp"
#include "tennis_court/scene.hpp"

#include <deuce/deuce.hpp>

#include <cstdio>
#include <cstdlib>

namespace bench {
namespace {

double millisecondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void timeCourt() {
    deuce::Offscreen offscreen({1280, 720}, {.samples = 4});
    deuce::Scene scene = tennisCourt();
    scene.post(deuce::KeyDown{deuce::Key::Control});
    std::array<std::vector<double>, 2> times;
    for (int frame = 0; frame < 60; ++frame) {
        scene.advance(std::chrono::duration<double>(1.0 / 60));
        for (const bool shadows : {false, true}) {
            scene.setShadows(shadows);
            times.at(shadows ? 1 : 0).push_back(millisecondsOf([&] {
                offscreen.draw(scene);
                offscreen.finish();
            }));
        }
    }
    const double plain = medianOf(times[0]);
    const double shadowed = medianOf(times[1]);
    std::printf("the court at 1280x720 with 4 samples: %.1f ms without shadows, %.1f ms with them (%.2fx)\n", plain,
                shadowed, shadowed / plain);
}

void timeStartup() {
    const std::filesystem::path programs = std::filesystem::read_symlink("/proc/self/exe").parent_path();
    const std::filesystem::path cache = programs.parent_path() / "bench" / "shader_cache";
    setenv("MESA_SHADER_CACHE_DIR", cache.c_str(), 1);
    const auto firstPicture = [&] { outputOf({programs / "shapes", "--png", cache / "shapes.png"}); };
    std::vector<double> cold;
    std::vector<double> warm;
    for (int round = 0; round < 3; ++round) {
        std::filesystem::remove_all(cache);
        std::filesystem::create_directories(cache);
        cold.push_back(millisecondsOf(firstPicture));
        warm.push_back(millisecondsOf(firstPicture));
    }
    std::printf("the first picture of shapes: %.0f ms with a warm shader cache, %.0f ms with a cold one (%.2fx)\n",
                medianOf(warm), medianOf(cold), medianOf(cold) / medianOf(warm));
}

} // namespace
} // namespace bench

int main(int argc, char** argv) try {
    const std::string_view only = argc > 1 ? argv[1] : "";
    if (only != "startup") bench::timeCourt();
    if (only != "court") bench::timeStartup();
} catch (const std::exception& error) {
    std::fprintf(stderr, "everyday_bench: %s\n", error.what());
    return 1;
}
