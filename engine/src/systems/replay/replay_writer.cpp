#include "systems/replay/replay_writer.hpp"

#include "platform/atomic_file.hpp"
#include "systems/replay/replay_text.hpp"

#include <cerrno>
#include <cstring>

namespace deuce::detail {

namespace {

/// With nine decimals always, so that a later `end` line is never shorter than the one that it overwrites.
std::string fixedSeconds(double seconds) {
    const auto whole = static_cast<std::int64_t>(seconds);
    const std::int64_t billionths = std::llround((seconds - static_cast<double>(whole)) * 1e9);
    return message(whole + billionths / 1'000'000'000, ".", message(billionths + 1'000'000'000).substr(1));
}

} // namespace

ReplayWriter::ReplayWriter(const std::filesystem::path& path, double tickRate) : path(path) {
    const AtomicFile writable(path); // Names the cause if the folder is missing or read-only.
    file.open(path, std::ios::binary);
    write(message(replaySignature, " ", replayVersion, "\nrate ", tickRate, "\n"));
}

void ReplayWriter::add(std::int64_t tick, const InputEvent& event) {
    write(message(tick, " ", formatEvent(event), "\n"));
    ++events;
}

void ReplayWriter::extendTo(std::int64_t newTicks, double newSeconds) {
    if (newTicks <= ticks) return;
    ticks = newTicks;
    seconds = newSeconds;
    write({});
}

void ReplayWriter::write(const std::string& lines) {
    const std::string text = message(lines, "end ", ticks, " ticks ", fixedSeconds(seconds), " seconds\n");
    if (!file.seekp(endLineStart).write(text.data(), static_cast<std::streamsize>(text.size())).flush()) {
        throw FileError(message("cannot write ", inQuotes(path.string()), ": ", std::strerror(errno)));
    }
    endLineStart += static_cast<std::streamoff>(lines.size());
}

} // namespace deuce::detail
