#include "app/recording/film.hpp"
#include "app/run/printing.hpp"
#include "app/window/glfw_window.hpp"
#include "base/message.hpp"
#include "systems/input/keyboard.hpp"

#include <deuce/deuce.hpp>

namespace deuce {

using namespace detail;

namespace {

using MakeScene = std::function<Scene(std::span<const std::string>)>;

void warnOfLatePresses(const std::deque<KeyPress>& presses) {
    for (const KeyPress& press : presses) {
        warn(message("--press ", keyName(press.key), "@", press.seconds,
                     " has no effect, as it is not before the last moment drawn or traced"));
    }
}

/// Does what a command line asks. Each kind of output gets a fresh scene.
class Program {
public:
    Program(const MakeScene& makeScene, CommandLine asked, const RunOptions& options)
        : makeScene(makeScene), asked(std::move(asked)), options(options),
          size(this->asked.size.value_or(options.size)) {}

    int run() {
        if (!asked.help.empty()) {
            printHelp();
        } else if (asked.version) {
            print("deuce " DEUCE_VERSION "\n");
        } else if (asked.trace || asked.png || asked.video) {
            return runWithNoWindow();
        } else {
            runInWindow();
        }
        return 0;
    }

private:
    [[nodiscard]] Playback start() const {
        Scene scene = makeScene(asked.words);
        for (const SliderSetting& setting : asked.settings) scene.setSliderValue(setting.name, setting.value);
        return {std::move(scene), asked.presses};
    }

    void printHelp() const {
        if (!options.title.empty()) print(options.title + "\n");
        print(asked.help.substr(0, asked.help.find_last_not_of('\n') + 1) + "\n");
        try {
            printSceneHelp(makeScene(asked.words));
        } catch (const std::exception& error) {
            print(message("\nThe scene's keys are not listed, as it did not start: ", error.what(), "\n"));
        }
        printWindowHelp();
    }

    int runWithNoWindow() {
        std::deque<KeyPress> missedByAll(asked.presses.begin(), asked.presses.end());
        const auto play = [&](const std::function<void(Playback&)>& output) {
            Playback playback = start();
            output(playback);
            if (playback.pressesLeft().size() < missedByAll.size()) missedByAll = playback.pressesLeft();
        };
        if (asked.trace) play([&](Playback& playback) { printTrace(playback, *asked.trace, *asked.seconds); });
        Recorded recorded;
        if (asked.numbersItsPictures()) {
            play([&](Playback& playback) { recorded = saveFrames(playback, asked, size); });
        } else if (asked.png) {
            play([&](Playback& playback) { savePicture(playback, *asked.png, asked.at.value_or(0)); });
        }
        if (asked.video && recorded.signal == 0) {
            play([&](Playback& playback) { recorded = recordVideo(playback, asked, size); });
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

    void savePicture(Playback& playback, const std::string& file, double seconds) const {
        Offscreen offscreen(size);
        playback.runTo(seconds);
        offscreen.capture(playback.scene()).save(file);
    }

    void runInWindow() const {
        Playback playback = start();
        std::optional<Window> window;
        try {
            window.emplace(size, Window::Options{.title = options.title.empty() ? asked.program : options.title});
        } catch (const NoDisplay& error) {
            const std::string file = asked.program + ".png";
            savePicture(playback, file, asked.seconds.value_or(0));
            warnOfLatePresses(playback.pressesLeft());
            print(message(error.what(), ", so one picture was saved as ", file, "; see --help for more\n"));
            return;
        }
        while (window->isOpen() && (!asked.seconds || playback.tickEndsBy(*asked.seconds))) {
            playback.advance(window->poll(playback.scene()).count());
            if (options.reopenOnDrop) reopen(playback, window->droppedFiles());
            window->draw(playback.scene());
        }
        if (window->isOpen()) warnOfLatePresses(playback.pressesLeft());
    }

    void reopen(Playback& playback, const std::vector<std::string>& files) const {
        if (files.empty()) return;
        try {
            playback = Playback(makeScene(files), {});
        } catch (const Error& error) {
            printError(asked.program, error.what());
        }
    }

    const MakeScene& makeScene;
    CommandLine asked;
    const RunOptions& options;
    Size size;
};

int runAndReport(const MakeScene& makeScene, bool takesWords, int argc, const char* const* argv,
                 const RunOptions& options) {
    try {
        if (!makeScene) throw InvalidArgument("run: makeScene is empty");
        const int exitCode = Program(makeScene, parseCommandLine(argc, argv, takesWords), options).run();
        finishPrinting();
        return exitCode;
    } catch (const std::bad_alloc&) {
        printError(programName(argc, argv), "out of memory");
    } catch (const std::exception& error) {
        printError(programName(argc, argv), error.what());
    } catch (...) {
        printError(programName(argc, argv), "something was thrown that is no std::exception");
    }
    return 1;
}

} // namespace

int run(const std::function<Scene()>& makeScene, int argc, const char* const* argv, const RunOptions& options) {
    const MakeScene ignoringWords = [&](std::span<const std::string> /*words*/) { return makeScene(); };
    return runAndReport(makeScene ? ignoringWords : nullptr, false, argc, argv, options);
}

int run(const MakeScene& makeScene, int argc, const char* const* argv, const RunOptions& options) {
    return runAndReport(makeScene, true, argc, argv, options);
}

} // namespace deuce
