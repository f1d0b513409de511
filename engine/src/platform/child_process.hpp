#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace deuce::detail {

/// How a child process ended.
struct ExitStatus {
    int code = 0;
    std::string crash;  ///< What killed it, such as "Segmentation fault". Empty if it exited by itself.
    std::string errors; ///< The end of what it wrote to standard error.
};

/// Another program, started with no shell. It does not react to Ctrl-C or to a request to end the whole job, so it
/// can finish its work once its input closes. Destroying it before wait() kills it. The web has none.
class ChildProcess {
public:
    /// The first word is looked up on the PATH. Throws std::system_error, with no_such_file_or_directory if it is
    /// not there.
    explicit ChildProcess(std::vector<std::string> words);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Writes to its standard input. False if it no longer reads.
    [[nodiscard]] bool write(std::span<const std::uint8_t> bytes);
    /// Closes its input and waits until it ends. Call it once. Throws std::system_error if the status is lost.
    ExitStatus wait();

private:
    struct State;
    std::unique_ptr<State> state;
};

/// Appends `chunk` to a child's error output, of which only the end is kept.
inline void appendErrors(std::string& errors, std::string_view chunk) {
    constexpr std::size_t maxLength = 2000;
    errors += chunk;
    if (errors.size() > maxLength) errors.erase(0, errors.size() - maxLength);
}

} // namespace deuce::detail
