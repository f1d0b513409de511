#pragma once

#include "platform/atomic_file.hpp"
#include "systems/mixer/mixer.hpp"

#include <deuce/scene/scene.hpp>

#include <fstream>
#include <optional>

namespace deuce::detail {

/// Mixes a scene's sounds at their exact times, into a WAV file.
class Soundtrack {
public:
    /// The track starts at `startSeconds` on the clock that collect() is given. No file is made before the first sound
    /// or finish().
    Soundtrack(std::string name, double startSeconds);
    /// Throws FileError if a WAV file cannot be so long.
    static void checkLength(const std::string& name, double seconds);

    /// Call it before the scene's first tick, and after each advance. `now` is the time of the scene's latest tick.
    void collect(const Scene& scene, double now);
    /// Whether any sound has been played.
    [[nodiscard]] bool hasSound() const { return heard; }
    /// Writes the rest, up to `endSeconds`. The caller commits the file, or reads it and lets it go. Throws FileError.
    AtomicFile& finish(double endSeconds);

private:
    void writeUntil(double seconds);
    void checkFile() const;

    std::string name;
    std::int64_t firstFrame;
    std::optional<AtomicFile> wav;
    std::ofstream file;
    Mixer mixer;
    std::uint64_t lastScene = 0;
    bool heard = false;
};

} // namespace deuce::detail
