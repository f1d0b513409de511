#include "platform/interruption.hpp"

#include "platform/windows/win32.hpp"

#include <atomic>
#include <csignal>

namespace deuce::detail {
namespace {

std::atomic<int> firstSignal = 0;
std::atomic<ULONGLONG> firstSignalMilliseconds = 0;

/// Runs on a thread of its own. Returning FALSE ends the program.
BOOL WINAPI noteConsoleEvent(DWORD event) {
    const bool isKey = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    if (firstSignal == 0) {
        firstSignalMilliseconds = GetTickCount64();
        firstSignal = isKey ? SIGINT : SIGTERM;
    } else if (GetTickCount64() - firstSignalMilliseconds > 1000) {
        return FALSE;
    }
    // A closing console ends the program when this returns, and otherwise after five seconds.
    if (!isKey) Sleep(INFINITE);
    return TRUE;
}

} // namespace

struct Interruption::FormerHandlers {}; // Windows keeps them in a chain of its own.

Interruption::Interruption() {
    firstSignal = 0;
    SetConsoleCtrlHandler(noteConsoleEvent, TRUE);
}

Interruption::~Interruption() { SetConsoleCtrlHandler(noteConsoleEvent, FALSE); }

int Interruption::signal() { return firstSignal; }

} // namespace deuce::detail
