#pragma once

#include "app/command_line/command_line.hpp"
#include "systems/replay/replay_reader.hpp"
#include "systems/replay/replay_writer.hpp"

#include <deuce/scene/scene.hpp>

#include <deque>

namespace deuce::detail {

/// Runs a scene tick by tick. All input goes through it, so it can press keys on time, record and replay. Its own
/// clock starts at 0 and never goes back, even if the scene is restarted or a handler replaces it.
class Playback {
public:
    /// Calls `makeScene` now, and again for each Restart.
    Playback(std::function<Scene()> makeScene, std::vector<KeyPress> presses);

    /// Before the first tick. Playbacks of one run may share a writer: each adds what goes beyond the others.
    void recordTo(std::shared_ptr<ReplayWriter> writer) { recorder = std::move(writer); }
    /// Before the first tick. The events that came before that tick are applied at once.
    void replayFrom(ReplayReader reader);
    [[nodiscard]] bool isReplaying() const { return replay && ticks < replay->ticks; }
    /// Records the event, and gives it to the scene.
    void send(const InputEvent& event);
    /// Sends a Restart, and then sets the sliders that the user had set.
    void restart();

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

    void sendReplayedEvents();

    std::function<Scene()> makeScene;
    Scene played;
    std::deque<KeyPress> presses;
    std::vector<Key> held;
    double origin;
    double latestTickStart = 0;
    std::int64_t ticks = 0;
    std::size_t eventsSent = 0;
    std::vector<SliderChange> slidersSet; ///< The latest change of each slider.
    std::optional<ReplayReader> replay;
    std::shared_ptr<ReplayWriter> recorder;
};

} // namespace deuce::detail
