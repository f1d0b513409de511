#pragma once

#include "systems/mixer/mixer.hpp"

#include <deuce/scene/scene.hpp>

#include <filesystem>
#include <fstream>

namespace deuce::detail {

/// Mixes a scene's sounds at their exact times, into a WAV file.
class Soundtrack {
public:
    /// The track starts at `startSeconds` on the clock that collect() is given. Nothing is written to `path` before
    /// the first sound or finish(). `name` is the file that errors speak of.
    Soundtrack(std::filesystem::path path, std::string name, double startSeconds);

    /// Call it before the scene's first tick, and after each advance. `now` is the time of the scene's latest tick.
    void collect(const Scene& scene, double now);
    /// Whether any sound has been played.
    [[nodiscard]] bool hasSound() const { return heard; }
    /// Writes the rest, up to `endSeconds`. Throws FileError.
    void finish(double endSeconds);

private:
    void writeUntil(double seconds);
    void checkFile() const;

    std::filesystem::path path;
    std::string name;
    std::int64_t firstFrame;
    std::ofstream file;
    Mixer mixer;
    std::uint64_t lastScene = 0;
    bool heard = false;
};

} // namespace deuce::detail
