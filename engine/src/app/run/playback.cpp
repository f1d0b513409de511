#include "app/run/playback.hpp"

#include "scene/node_access.hpp"

#include <algorithm>

namespace deuce::detail {

Playback::Playback(Scene scene, std::vector<KeyPress> presses)
    : played(std::move(scene)), presses(presses.begin(), presses.end()), origin(played.time().count()) {
    std::stable_sort(this->presses.begin(), this->presses.end(),
                     [](const KeyPress& one, const KeyPress& other) { return one.seconds < other.seconds; });
}

bool Playback::tickEndsBy(double seconds) const { return time() + tickLength() <= seconds + tolerance(); }

void Playback::tick() {
    for (const Key key : held) played.post(KeyUp{key});
    held.clear();
    for (; !presses.empty() && !tickEndsBy(presses.front().seconds); presses.pop_front()) {
        played.post(KeyDown{presses.front().key});
        held.push_back(presses.front().key);
    }

    latestTickStart = time();
    const double length = tickLength();
    const std::uint64_t serial = stateOf(played).serial;
    Clock& clock = stateOf(played).clock;
    clock.dropOwedTime();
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
