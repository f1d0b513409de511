#include "systems/replay/replay_reader.hpp"

#include "platform/asset_path.hpp"
#include "platform/read_file.hpp"
#include "systems/replay/replay_text.hpp"

#include <algorithm>

namespace deuce::detail {

namespace {

constexpr std::size_t maxReplayBytes = std::size_t{256} << 20U;
constexpr std::int64_t maxReplayTicks = 1'000'000'000;

/// Takes the first line off `text`, and returns it without its line ending.
std::string_view takeLine(std::string_view& text) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

void checkSignature(std::string_view line) {
    LineScanner scanner(line);
    if (!scanner.accept(replaySignature)) {
        throw InvalidArgument(
            message("this is not a replay, which starts with \"", replaySignature, " ", replayVersion, "\""));
    }
    const std::int64_t version = scanner.integer("a version", 1, 1'000'000);
    if (version != replayVersion) {
        throw InvalidArgument(
            message("its format is version ", version, ", and this program reads version ", replayVersion));
    }
    scanner.expectEnd();
}

} // namespace

ReplayReader::ReplayReader(const std::filesystem::path& path) : path(findAsset(path, "replay")) {
    try {
        read();
    } catch (const BadContent& error) {
        throw FileError(message("cannot read the replay ", inQuotes(this->path.string()), ": ", error.what()));
    }
}

void ReplayReader::read() {
    const std::vector<std::uint8_t> bytes = readFile(path, maxReplayBytes + 1);
    std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3); // Some editors add a byte order mark.
    const std::string cutShort = "the file is cut short, as it has no \"end\" line";
    std::size_t line = 1;
    bool ended = false;
    try {
        checkSignature(takeLine(text));
        if (bytes.size() > maxReplayBytes) throw InvalidArgument("the file is past the limit of 256 MiB");
        while (!text.empty()) {
            ++line;
            const std::string_view next = takeLine(text);
            const std::size_t first = next.find_first_not_of(" \t");
            if (first == std::string_view::npos || next[first] == '#') continue;
            if (ended) throw InvalidArgument("nothing may follow the \"end\" line");
            ended = readLine(next, line);
        }
    } catch (const InvalidArgument& error) {
        const bool stopsMidLine = line > 1 && !ended && text.empty() && bytes.back() != '\n';
        fail(line, stopsMidLine ? message("the file is cut short: ", error.what()) : error.what());
    }
    if (!ended) fail(line, cutShort);
}

bool ReplayReader::readLine(std::string_view text, std::size_t line) {
    LineScanner scanner(text);
    const std::int64_t latest = entries.empty() ? 0 : entries.back().tick;
    bool isEnd = false;
    if (tickRateLine == 0) {
        scanner.expect("rate");
        tickRate = scanner.number("a tick rate", 1e-3, 1e5);
        tickRateLine = line;
    } else if (scanner.accept("end")) {
        ticks = scanner.integer("a count of ticks", latest, maxReplayTicks);
        scanner.expect("ticks");
        seconds = scanner.number("a length in seconds", 0, 1e12);
        scanner.expect("seconds");
        isEnd = true;
    } else {
        const std::int64_t tick = scanner.integer("a tick", latest, maxReplayTicks);
        entries.push_back({tick, scanner.event(), line});
    }
    scanner.expectEnd();
    return isEnd;
}

void ReplayReader::checkTickRate(double hertz) const {
    if (hertz != tickRate)
        fail(tickRateLine, message("it was recorded at ", tickRate, " ticks a second, and this scene runs at ", hertz));
}

void ReplayReader::playUpTo(std::int64_t tick, const std::function<void(const InputEvent&)>& apply) {
    while (played < entries.size() && entries[played].tick <= tick) {
        const Entry& entry = entries[played++];
        try {
            apply(entry.event);
        } catch (const InvalidArgument& error) {
            fail(entry.line, error.what());
        }
    }
}

void ReplayReader::fail(std::size_t line, std::string_view problem) const {
    throw FileError(message("replay ", inQuotes(path.string()), ", line ", line, ": ", problem));
}

} // namespace deuce::detail
