#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <string>

namespace deuce::detail {

/// Work that may crash, hang or ask for all the memory there is. It writes its result to `output`, and must not throw.
using IsolatedWork = void (*)(const std::string& argument, std::FILE* output);

/// Whether runIsolated() works here. It never does on the web. Windows has no fork(), so there it needs the program
/// deuce_isolated.exe beside the running one.
bool canIsolate();

/// Runs `work` in a child process, while `receive` reads its output here. The output ends early if the child dies.
/// Returns false if the child ran out of time. Throws std::system_error if it cannot be started.
bool runIsolated(IsolatedWork work, const std::string& argument, const std::function<void(std::FILE*)>& receive);

/// In that child, sets how much processor time and extra memory it may use in all. Elsewhere it does nothing.
void limitIsolatedWork(unsigned seconds, std::uint64_t bytes);

/// The whole of deuce_isolated.exe's main(). Only Windows has it.
int serveIsolatedWork(IsolatedWork work, int argc, const char* const* argv);

} // namespace deuce::detail
