#pragma once

#include <cstdint>
#include <future>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <sys/types.h>

namespace deuce::detail {

/// One run of ffmpeg, started with no shell. Destroying it before finish() kills it.
class Ffmpeg {
public:
    /// `film` is the name that errors give. Throws FileError, as where ffmpeg is not installed.
    Ffmpeg(std::string film, const std::vector<std::string>& arguments);
    Ffmpeg(const Ffmpeg&) = delete;
    Ffmpeg& operator=(const Ffmpeg&) = delete;
    ~Ffmpeg();

    /// Writes to its standard input. Throws FileError, with its last words, if it has died.
    void feed(std::span<const std::uint8_t> bytes);
    /// Ends its input and waits. Throws FileError unless all went well.
    void finish();

private:
    /// The one owner of a file descriptor.
    struct Descriptor {
        Descriptor() = default;
        Descriptor(const Descriptor&) = delete;
        Descriptor& operator=(const Descriptor&) = delete;
        ~Descriptor() { close(); }
        void close();

        int number = -1;
    };

    void connect(Descriptor& ours, Descriptor& theirs) const;
    /// Returns the status, as waitpid gives it.
    int wait();
    [[noreturn]] void fail(std::string_view cause) const;

    std::string film;
    Descriptor input;
    Descriptor errors;
    pid_t process = 0;
    std::future<std::string> log;
};

} // namespace deuce::detail
