#pragma once

#include <deuce/scene/scene.hpp>

#include <functional>
#include <span>
#include <string>

namespace deuce {

/// How run() shows a scene.
struct RunOptions {
    std::string title{}; ///< Of the window; the program's name if empty.
    Size size{960, 540}; ///< Of the window, picture or film, unless `--size` is given.
    bool reopenOnDrop =
        false; ///< Whether files dropped on the window go to `makeScene`, as its words, for a new scene.
};

/// A whole program. It opens the scene in a window, or saves pictures, a film or a trace: see `--help`.
/// Returns the exit code: 0, or 1 once it has printed an error, or 128 plus the signal that cut a recording short.
/// Words on the command line that belong to no flag are an error.
int run(const std::function<Scene()>& makeScene, int argc, const char* const* argv, const RunOptions& options = {});

/// The same, but `makeScene` gets the words that belong to no flag, such as file names.
int run(const std::function<Scene(std::span<const std::string>)>& makeScene, int argc, const char* const* argv,
        const RunOptions& options = {});

} // namespace deuce
