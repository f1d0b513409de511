#include "app/run/program.hpp"

#include "app/run/printing.hpp"
#include "base/message.hpp"
#include "systems/input/controls.hpp"
#include "systems/input/keyboard.hpp"

namespace deuce::detail {

void Program::loadReplay() {
    if (!asked.replay) return;
    replay.emplace(*asked.replay);
    std::error_code missing;
    if (asked.record && std::filesystem::equivalent(*asked.record, replay->path, missing)) {
        throw InvalidArgument("--record would overwrite the file that --replay reads");
    }
    // The file's length is rounded to nanoseconds, which matters at a high tick rate.
    if (asked.lastsAsLongAsReplay()) asked.seconds = replay->seconds + 5e-10;
}

Playback Program::start() const {
    Playback playback([this] { return makeScene(asked.words); }, asked.presses);
    // What does not fit the scene is refused before an earlier recording is overwritten.
    if (replay) replay->checkTickRate(playback.scene().tickRate());
    for (const SliderSetting& setting : asked.settings)
        stateOf(playback.scene()).system<Controls>().checkSliderValue(setting.name, setting.value);
    if (asked.record && !recorder)
        recorder = std::make_shared<ReplayWriter>(*asked.record, playback.scene().tickRate());
    playback.recordTo(recorder);
    if (replay) playback.replayFrom(*replay);
    for (const SliderSetting& setting : asked.settings) playback.send(SliderChange{setting.name, setting.value});
    return playback;
}

void Program::runFrame(Playback& playback, WindowController& window, double now) const {
    window.startSession(now);
    window.isReplaying = playback.isReplaying();
    playback.advance(window.poll(playback.scene(), now, [&](const InputEvent& event) {
        if (playback.isReplaying()) return; // The user's input would change the game.
        if (std::holds_alternative<Restart>(event)) {
            playback.restart();
        } else {
            playback.send(event);
        }
    }));
    window.speaker.update(playback.scene(), window.pacer.isPaused()); // The next poll would be a frame late.
    if (!options.reopenOnDrop || window.droppedFiles.empty()) return;
    try {
        playback = Playback([this, files = window.droppedFiles] { return makeScene(files); }, {});
        if (recorder) warn("--record has stopped, as a replay cannot open the dropped files");
    } catch (const Error& error) {
        printError(asked.program, error.what());
    }
}

bool Program::hasEnded(const Playback& playback) const { return asked.seconds && !playback.tickEndsBy(*asked.seconds); }

void warnOfLatePresses(const std::deque<KeyPress>& presses) {
    for (const KeyPress& press : presses) {
        warn(message("--press ", keyName(press.key), "@", press.seconds,
                     " has no effect, as it is not before the last moment drawn or traced"));
    }
}

std::string currentExceptionText() {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        return "out of memory";
    } catch (const std::exception& error) {
        return error.what();
    } catch (...) {
        return "something was thrown that is no std::exception";
    }
}

} // namespace deuce::detail
