// Synthesises the demos' sounds into the folder given. Each is a sum of decaying sine waves, as a struck object is.

#include "resources/audio_clip.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <numbers>

namespace {

constexpr int sampleRate = 22050;

/// One resonance of a struck object.
struct Mode {
    double hertz;
    double amplitude;
    double decaySeconds;
    double startSeconds = 0;
};

bool save(const std::filesystem::path& path, const std::vector<Mode>& modes) {
    double seconds = 0;
    for (const Mode& mode : modes) seconds = std::max(seconds, mode.startSeconds + 6 * mode.decaySeconds);
    std::vector<double> wave(static_cast<std::size_t>(seconds * sampleRate));
    double peak = 0;
    for (std::size_t frame = 0; frame < wave.size(); ++frame) {
        for (const Mode& mode : modes) {
            const double age = std::max(0.0, static_cast<double>(frame) / sampleRate - mode.startSeconds);
            wave[frame] +=
                mode.amplitude * std::exp(-age / mode.decaySeconds) * std::sin(2 * std::numbers::pi * mode.hertz * age);
        }
        peak = std::max(peak, std::abs(wave[frame]));
    }
    std::ofstream file(path, std::ios::binary);
    file << deuce::detail::wavHeader(sampleRate, 1, wave.size());
    for (const double sample : wave) {
        const long pcm = std::lround(sample / peak * 0.8 * 32767);
        file.put(static_cast<char>(pcm & 0xFF)).put(static_cast<char>(pcm >> 8));
    }
    return file.flush().good();
}

} // namespace

int main(int argc, char** argv) {
    const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
    const bool saved =
        save(folder / "bounce.wav", {{170, 1, 0.028}, {410, 0.7, 0.016}, {760, 0.4, 0.008}, {1900, 0.2, 0.002}}) &&
        save(folder / "knock.wav", {{620, 1, 0.014}, {1130, 0.8, 0.01}, {1870, 0.5, 0.006}, {3300, 0.3, 0.002}}) &&
        save(folder / "click.wav", {{2350, 1, 0.005}, {3900, 0.7, 0.004}, {6100, 0.4, 0.002}}) &&
        save(folder / "chime.wav", {{784, 1, 0.09}, {1568, 0.2, 0.04}, {1175, 1, 0.12, 0.11}, {2350, 0.2, 0.05, 0.11}});
    if (!saved) std::perror("cannot write the sounds");
    return saved ? 0 : 1;
}
