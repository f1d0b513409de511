#pragma once

#include "app/run/playback.hpp"
#include "app/window/window_controller.hpp"

#include <deuce/app/run.hpp>

namespace deuce::detail {

/// A call of deuce::run: the scene to make, and what the command line or the page's query asks for.
struct Program {
    using MakeScene = std::function<Scene(std::span<const std::string>)>;

    /// Reads the file that `--replay` names. A film or a trace with no length of its own gets the length of that.
    void loadReplay();
    /// A fresh scene, with the sliders set, the key presses planned, and any recording or replay begun.
    [[nodiscard]] Playback start() const;
    /// One frame of a window or a page, without the drawing. `now` is in seconds.
    void runFrame(Playback& playback, WindowController& window, double now) const;
    /// Whether `--seconds` has run out.
    [[nodiscard]] bool hasEnded(const Playback& playback) const;

    [[nodiscard]] Size size() const { return asked.size.value_or(options.size); }
    [[nodiscard]] std::string title() const { return options.title.empty() ? asked.program : options.title; }

    const MakeScene& makeScene;
    CommandLine asked;
    RunOptions options;
    std::optional<ReplayReader> replay{};
    mutable std::shared_ptr<ReplayWriter> recorder{}; ///< Made by the first start(), once its scene exists.
};

/// Opens the window or the page, or makes the outputs asked for. Returns the exit code. The desktop and the web each
/// have their own.
int runProgram(const Program& program);

void warnOfLatePresses(const std::deque<KeyPress>& presses);

/// The text of the exception that is being handled.
std::string currentExceptionText();

} // namespace deuce::detail
