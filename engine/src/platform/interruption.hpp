#pragma once

#include <memory>

namespace deuce::detail {

/// While it lives, Ctrl-C, SIGTERM and the closing of the terminal only ask the program to stop. A second request,
/// over a second after the first, ends the program at once. The web has none.
class Interruption {
public:
    Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    /// The POSIX number of the first signal that came, or 0.
    [[nodiscard]] static int signal();

private:
    struct FormerHandlers;
    std::unique_ptr<FormerHandlers> former;
};

} // namespace deuce::detail
