#pragma once

#include <csignal>

namespace deuce::detail {

/// While it lives, SIGINT and SIGTERM only ask to stop. Another, over a second later, ends the program at once.
class Interruption {
public:
    Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    /// The signal that came, or 0.
    [[nodiscard]] static int signal();

private:
    struct sigaction formerInterrupt {};
    struct sigaction formerTerminate {};
};

} // namespace deuce::detail
