#pragma once

#include "app/run/playback.hpp"

namespace deuce::detail {

/// To standard output. Throws FileError if that is full or closed.
void print(std::string_view text);
/// To standard error, as "program: text".
void printError(std::string_view program, std::string_view text);
/// Prints what is still buffered. Throws as print() does.
void finishPrinting();

/// CSV with a row before the first tick, and one after each.
void printTrace(Playback& playback, std::string_view node, double seconds);
/// The part of `--help` on the scene's own keys, sliders and buttons.
void printSceneHelp(const Scene& scene);
/// The part of `--help` on the keys that every window has.
void printWindowHelp();

} // namespace deuce::detail
