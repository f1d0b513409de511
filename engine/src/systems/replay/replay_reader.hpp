#pragma once

#include "systems/replay/input_event.hpp"

#include <filesystem>

namespace deuce::detail {

/// A replay file's content, and how much of it has been played. A copy plays on by itself.
class ReplayReader {
public:
    /// Reads and checks the whole file. Throws FileError, with the line at fault.
    explicit ReplayReader(const std::filesystem::path& path);

    /// Throws FileError unless the scene starts at the rate that was recorded.
    void checkTickRate(double hertz) const;
    /// Gives `apply` each event not yet played that came after at most `tick` ticks.
    /// An InvalidArgument from it, as for an unknown slider, becomes a FileError with the event's line.
    void playUpTo(std::int64_t tick, const std::function<void(const InputEvent&)>& apply);

    std::filesystem::path path; ///< Where it was found.
    std::int64_t ticks = 0;
    double seconds = 0;

private:
    struct Entry {
        std::int64_t tick;
        InputEvent event;
        std::size_t line;
    };

    void read();
    /// Returns whether it was the `end` line.
    bool readLine(std::string_view text, std::size_t line);
    [[noreturn]] void fail(std::size_t line, std::string_view problem) const;

    double tickRate = 0;
    std::size_t tickRateLine = 0;
    std::vector<Entry> entries;
    std::size_t played = 0;
};

} // namespace deuce::detail
