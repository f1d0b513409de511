#pragma once

#include "platform/child_process.hpp"

#include <optional>

namespace deuce::detail {

/// One run of ffmpeg. Destroying it before finish() kills it.
class Ffmpeg {
public:
    /// `film` is the name that errors give. Throws FileError, as when ffmpeg is not installed.
    Ffmpeg(std::string film, const std::vector<std::string>& arguments);

    /// Writes to its standard input. Throws FileError, with ffmpeg's own message, if it has stopped.
    void feed(std::span<const std::uint8_t> bytes);
    /// Ends its input and waits. Throws FileError unless all went well.
    void finish();

private:
    [[noreturn]] void fail(std::string_view cause) const;

    std::string film;
    std::optional<ChildProcess> process;
};

} // namespace deuce::detail
