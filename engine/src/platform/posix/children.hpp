#pragma once

#include <optional>
#include <utility>

#include <sys/types.h>

namespace deuce::detail {

/// The one owner of a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number(number) {}
    Descriptor(Descriptor&& from) noexcept : number(from.release()) {}
    ~Descriptor() { close(); }

    [[nodiscard]] int get() const { return number; }
    int release() { return std::exchange(number, -1); }
    void close();

private:
    int number;
};

/// A connection to a child process, which no other program inherits. It is a pair of sockets, because a write to a
/// closed socket can fail without a SIGPIPE.
struct Channel {
    /// Throws std::system_error.
    static Channel open();

    Descriptor parentEnd;
    Descriptor childEnd;
};

/// While one lives, SIGCHLD has its default action. Otherwise a program that ignores the signal, or reaps every
/// child in a handler, would lose the exit status of Deuce's children.
class KeepExitStatus {
public:
    KeepExitStatus();
    KeepExitStatus(const KeepExitStatus&) = delete;
    KeepExitStatus& operator=(const KeepExitStatus&) = delete;
    ~KeepExitStatus();
};

/// The status as waitpid gives it. Empty if other code took it first.
std::optional<int> waitForChild(pid_t child);

} // namespace deuce::detail
