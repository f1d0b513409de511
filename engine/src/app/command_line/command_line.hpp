#pragma once

#include <deuce/base/values.hpp>
#include <deuce/input/keys.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace deuce::detail {

struct KeyPress {
    Key key;
    double seconds;
};

struct SliderSetting {
    std::string name;
    double value;
};

/// Frames `first` to `end` - 1. Frame n shows the scene at n / fps.
struct FrameRange {
    std::int64_t first = 0;
    std::int64_t end = 0;
};

/// What the user asked for, already checked.
struct CommandLine {
    std::string program;
    std::vector<std::string> words;
    std::string help; ///< The flags explained, where `--help` asked for them.
    bool version = false;

    std::optional<Size> size;
    std::vector<KeyPress> presses;
    std::vector<SliderSetting> settings;
    std::optional<std::string> png;
    std::optional<std::string> video;
    std::optional<std::string> audio;
    std::optional<std::string> trace;
    std::optional<std::string> record;
    std::optional<std::string> replay;
    std::optional<double> at;
    std::optional<double> seconds;
    std::optional<double> fps;
    std::optional<FrameRange> frames;

    /// Whether an output needs a length, and only `--replay` gives one.
    [[nodiscard]] bool lastsAsLongAsReplay() const {
        const bool isFilm = video || audio || (png && !at && png->find('%') != std::string::npos);
        return replay && !seconds && (trace || (isFilm && !frames));
    }
    /// Whether `png` is a pattern for many frames.
    [[nodiscard]] bool numbersItsPictures() const {
        return png && !at && (frames || ((seconds || replay) && png->find('%') != std::string::npos));
    }
};

/// The last part of `argv[0]`.
std::string programName(int argc, const char* const* argv);
/// Throws InvalidArgument, which names the flag at fault.
CommandLine parseCommandLine(int argc, const char* const* argv, bool takesWords);

} // namespace deuce::detail
