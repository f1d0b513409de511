#pragma once

#include "systems/replay/input_event.hpp"

#include <filesystem>
#include <fstream>

namespace deuce::detail {

/// Saves events as they happen. The file is complete after every call, so it survives a crash of the program:
/// each write replaces the `end` line with what is new and a new `end` line.
class ReplayWriter {
public:
    /// Each call throws FileError if the file cannot be written.
    ReplayWriter(const std::filesystem::path& path, double tickRate);

    /// For an event that came after `tick` ticks.
    void add(std::int64_t tick, const InputEvent& event);
    /// Makes the recording at least this long.
    void extendTo(std::int64_t newTicks, double newSeconds);
    [[nodiscard]] std::size_t eventCount() const { return events; }

private:
    void write(const std::string& lines);

    std::filesystem::path path;
    std::ofstream file;
    std::streamoff endLineStart = 0;
    std::size_t events = 0;
    std::int64_t ticks = 0;
    double seconds = 0;
};

} // namespace deuce::detail
