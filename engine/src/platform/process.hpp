#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace deuce::detail {

/// The running program's file. Empty if the system does not say.
std::filesystem::path programPath();

/// The arguments of main() in UTF-8.
std::vector<std::string> utf8Arguments(int argc, const char* const* argv);

/// Makes standard output and standard error carry UTF-8 with plain line feeds.
void prepareStandardStreams();

/// Call it before GLFW unloads Windows's gamepad library, which it then cannot do. Wine 8 crashes if that library goes
/// while its thread is starting.
void keepGamepadLibraryLoaded();

/// Whether standard error is a terminal that understands ANSI escape codes.
bool errorStreamIsTerminal();

} // namespace deuce::detail
