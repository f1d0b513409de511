#pragma once

#include "app/command_line/command_line.hpp"

#include <deuce/scene/scene.hpp>

#include <deque>

namespace deuce::detail {

/// Runs a scene tick by tick, and presses keys on time. Its own clock starts at 0 and never goes back, even if a
/// handler replaces the scene.
class Playback {
public:
    Playback(Scene scene, std::vector<KeyPress> presses);

    [[nodiscard]] Scene& scene() { return played; }
    /// At the end of the latest tick.
    [[nodiscard]] double time() const { return played.time().count() - origin; }
    /// Whether the next tick ends at or before `seconds`.
    [[nodiscard]] bool tickEndsBy(double seconds) const;
    /// The presses that no tick has reached yet, in order of time.
    [[nodiscard]] const std::deque<KeyPress>& pressesLeft() const { return presses; }

    void tick();
    /// As Scene::advance.
    void advance(double seconds);
    /// Runs the ticks that end by `seconds`.
    void runTo(double seconds);
    /// Runs the ticks that start before `seconds`. Returns the blend that shows the scene at just that time.
    double runThrough(double seconds);

private:
    [[nodiscard]] double tickLength() const { return 1 / played.tickRate(); }
    /// How far two times may differ by rounding alone.
    [[nodiscard]] double tolerance() const { return 1e-6 * tickLength(); }
    void checkTickCount(double seconds) const;

    Scene played;
    std::deque<KeyPress> presses;
    std::vector<Key> held;
    double origin;
    double latestTickStart = 0;
};

} // namespace deuce::detail
