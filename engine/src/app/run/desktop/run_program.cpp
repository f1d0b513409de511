#include "app/recording/film.hpp"
#include "app/recording/frame_names.hpp"
#include "app/run/printing.hpp"
#include "app/run/program.hpp"
#include "app/window/desktop/desktop_window.hpp"
#include "resources/pictures/save.hpp"
#include "scene/check.hpp"

#include <deuce/app/offscreen.hpp>

namespace deuce::detail {
namespace {

void savePicture(Playback& playback, Size size, const std::string& file, double seconds) {
    Offscreen offscreen(size);
    playback.runTo(seconds);
    offscreen.capture(playback.scene()).save(file);
}

/// Each kind of output gets a fresh scene.
int makeOutputs(const Program& program) {
    const CommandLine& asked = program.asked;
    // A bad name is refused now, and not after minutes of work.
    if (asked.numbersItsPictures()) {
        checkPictureCanBeSaved(FrameNames(*asked.png).of(asked.frames ? asked.frames->first : 0));
    } else if (asked.png) {
        checkPictureCanBeSaved(*asked.png);
    }
    if (asked.audio) AtomicFile{*asked.audio};
    const VideoEncoding encoding = asked.video ? chooseVideoEncoding(*asked.video) : VideoEncoding{};

    std::deque<KeyPress> missedByAll(asked.presses.begin(), asked.presses.end());
    const auto play = [&](const std::function<void(Playback&)>& output) {
        Playback playback = program.start();
        output(playback);
        if (playback.pressesLeft().size() < missedByAll.size()) missedByAll = playback.pressesLeft();
    };
    if (asked.trace) play([&](Playback& playback) { printTrace(playback, *asked.trace, *asked.seconds); });
    Recorded recorded;
    if (asked.numbersItsPictures()) {
        play([&](Playback& playback) { recorded = saveFrames(playback, asked, program.size()); });
    } else if (asked.png) {
        play([&](Playback& playback) { savePicture(playback, program.size(), *asked.png, asked.at.value_or(0)); });
    }
    if (asked.audio && recorded.signal == 0) play([&](Playback& playback) { recorded = saveAudio(playback, asked); });
    if (asked.video && recorded.signal == 0) {
        play([&](Playback& playback) { recorded = recordVideo(playback, asked, program.size(), encoding); });
    }
    if (recorded.signal == 0) {
        warnOfLatePresses(missedByAll);
        return 0;
    }
    printError(asked.program, recorded.frames == 1
                                  ? "stopped early; the first frame is saved"
                                  : message("stopped early; the ", recorded.frames, " frames so far are saved"));
    return 128 + recorded.signal;
}

void runInWindow(const Program& program) {
    Playback playback = program.start();
    Check("Window").size("the size", program.size());
    std::optional<DesktopWindow> window;
    try {
        window.emplace(program.size(), Window::Options{.title = program.title()});
    } catch (const NoDisplay& error) {
        const std::string file = program.asked.program + ".png";
        checkPictureCanBeSaved(file);
        savePicture(playback, program.size(), file, program.asked.seconds.value_or(0));
        warnOfLatePresses(playback.pressesLeft());
        print(message(error.what(), ", so one picture was saved as ", file, "; see --help for more\n"));
        return;
    }
    window->drawsWhileCompiling = true;
    while (window->isOpen() && !program.hasEnded(playback)) {
        program.runFrame(playback, *window, window->pollEvents());
        window->draw(playback.scene());
    }
    if (window->isOpen()) warnOfLatePresses(playback.pressesLeft());
}

} // namespace

int runProgram(const Program& program) {
    const CommandLine& asked = program.asked;
    if (asked.trace || asked.png || asked.video || asked.audio) return makeOutputs(program);
    runInWindow(program);
    return 0;
}

} // namespace deuce::detail
