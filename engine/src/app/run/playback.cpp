#include "app/run/playback.hpp"

#include "scene/node_access.hpp"

#include <algorithm>
#include <utility>

namespace deuce::detail {

Playback::Playback(std::function<Scene()> makeScene, std::vector<KeyPress> presses)
    : makeScene(std::move(makeScene)), played(this->makeScene()), presses(presses.begin(), presses.end()),
      origin(played.time().count()) {
    std::stable_sort(this->presses.begin(), this->presses.end(),
                     [](const KeyPress& one, const KeyPress& other) { return one.seconds < other.seconds; });
}

bool Playback::tickEndsBy(double seconds) const { return time() + tickLength() <= seconds + tolerance(); }

void Playback::replayFrom(ReplayReader reader) {
    replay = std::move(reader);
    sendReplayedEvents();
}

void Playback::sendReplayedEvents() {
    if (replay) replay->playUpTo(ticks, [this](const InputEvent& event) { send(event); });
}

void Playback::send(const InputEvent& event) {
    // Recorded first, so that the file has the event even if its handler crashes.
    if (recorder && eventsSent++ == recorder->eventCount()) recorder->add(ticks, event);
    if (const auto* change = std::get_if<SliderChange>(&event)) {
        std::erase_if(slidersSet, [&](const SliderChange& earlier) { return earlier.name == change->name; });
        slidersSet.push_back(*change);
    }
    const double now = time();
    const std::uint64_t serial = stateOf(played).serial;
    if (std::holds_alternative<Restart>(event)) played = makeScene();
    applyInput(stateOf(played), event);
    if (stateOf(played).serial != serial) origin = played.time().count() - now;
}

void Playback::restart() {
    send(Restart{});
    for (const SliderChange& change : std::exchange(slidersSet, {})) {
        if (const auto fitted = fitToScene(stateOf(played), change)) send(*fitted);
    }
}

void Playback::tick() {
    sendReplayedEvents();
    for (const Key key : held) send(KeyUp{key});
    held.clear();
    for (; !presses.empty() && !tickEndsBy(presses.front().seconds); presses.pop_front()) {
        send(KeyDown{presses.front().key});
        held.push_back(presses.front().key);
    }

    latestTickStart = time();
    const double length = tickLength();
    const std::uint64_t serial = stateOf(played).serial;
    ++ticks;
    if (recorder) recorder->extendTo(ticks, latestTickStart + length);
    stateOf(played).clock.dropOwedTime();
    played.advance(std::chrono::duration<double>(length));
    if (stateOf(played).serial != serial) origin = played.time().count() - (latestTickStart + length);
}

void Playback::advance(double seconds) {
    const double goal = time() + stateOf(played).clock.remainder() * tickLength() + seconds;
    runTo(goal);
    Clock& clock = stateOf(played).clock;
    clock.dropOwedTime();
    clock.add(std::max(goal - time(), 0.0));
}

void Playback::runTo(double seconds) {
    checkTickCount(seconds);
    while (tickEndsBy(seconds)) tick();
}

double Playback::runThrough(double seconds) {
    checkTickCount(seconds);
    while (time() < seconds - tolerance()) tick();
    if (time() <= seconds + tolerance()) return 1;
    return (seconds - latestTickStart) / (time() - latestTickStart);
}

void Playback::checkTickCount(double seconds) const {
    if ((seconds - time()) * played.tickRate() > 1e9) {
        throw InvalidArgument(message(seconds, " s is over a billion ticks away at ", played.tickRate(), " Hz"));
    }
}

} // namespace deuce::detail
