#include "app/run/program.hpp"

#include "app/run/printing.hpp"
#include "base/message.hpp"
#include "systems/input/keyboard.hpp"

namespace deuce::detail {

Playback Program::start() const {
    Scene scene = makeScene(asked.words);
    for (const SliderSetting& setting : asked.settings) scene.setSliderValue(setting.name, setting.value);
    return {std::move(scene), asked.presses};
}

void Program::runFrame(Playback& playback, WindowController& window, double now) const {
    playback.advance(window.poll(playback.scene(), now));
    window.speaker.update(playback.scene(), window.pacer.isPaused()); // The next poll would be a frame late.
    if (!options.reopenOnDrop || window.droppedFiles.empty()) return;
    try {
        playback = Playback(makeScene(window.droppedFiles), {});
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
