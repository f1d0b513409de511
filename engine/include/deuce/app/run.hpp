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
    /// Whether dropping files on the window makes a new scene, by calling `makeScene` with their paths as arguments.
    bool reopenOnDrop = false;
};

/// Runs a whole program: it opens the scene in a window, or saves pictures, a film or a trace: see `--help`.
/// Returns the exit code: 0 on success, 1 after printing an error, or 128 plus the number of the signal that
/// interrupted a recording. Positional arguments on the command line are an error.
int run(const std::function<Scene()>& makeScene, int argc, const char* const* argv, const RunOptions& options = {});

/// The same, but `makeScene` gets the positional arguments, such as file names.
int run(const std::function<Scene(std::span<const std::string>)>& makeScene, int argc, const char* const* argv,
        const RunOptions& options = {});

} // namespace deuce
