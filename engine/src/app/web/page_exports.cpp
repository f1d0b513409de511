// The functions that the page's scripts call.

#include "app/run/printing.hpp"
#include "app/web/page.hpp"
#include "systems/input/keyboard.hpp"

#include <emscripten/emscripten.h>

// clang-format off
EM_JS(void, deuceNoteStart, (), { Module["started"] = true; })
// clang-format on

namespace deuce::detail {
namespace {

Page* runningPage = nullptr;

/// The text stays valid until the next call.
const char* forScript(std::string text) {
    static std::string kept;
    kept = std::move(text);
    return kept.c_str();
}

} // namespace

void keepPageRunning(Page& page) {
    runningPage = &page;
    deuceNoteStart();
    // The browser needs control back, but the scene may refer to main()'s own variables. A return or an exception
    // would destroy them. A trap runs no destructor and leaves the stack as it is, and the page's script catches it.
    __builtin_trap();
}

extern "C" {

/// Returns 1 while the scene plays, 0 once it has ended, and -1 after printing an error.
EMSCRIPTEN_KEEPALIVE int deuceFrame(double now, int width, int height, double pixelRatio) {
    try {
        const bool playing = runningPage->frame(now, {{width, height}, {width, height}, pixelRatio});
        finishPrinting();
        return playing ? 1 : 0;
    } catch (...) {
        printError(runningPage->program.asked.program, currentExceptionText());
        return -1;
    }
}

EMSCRIPTEN_KEEPALIVE const char* deuceSettings() { return forScript(runningPage->settings()); }
EMSCRIPTEN_KEEPALIVE const char* deuceControls() { return forScript(runningPage->controls()); }
EMSCRIPTEN_KEEPALIVE void deuceSetContextLost(bool lost) { runningPage->setContextLost(lost); }

EMSCRIPTEN_KEEPALIVE void deucePressKey(int scancode, const char* name) {
    if (const auto key = keyNamed(name)) runningPage->window.pressKey(scancode, *key);
}

EMSCRIPTEN_KEEPALIVE void deuceReleaseKey(int scancode) { runningPage->window.input.releaseKey(scancode); }
EMSCRIPTEN_KEEPALIVE void deuceReleaseAll() { runningPage->window.input.releaseAll(); }

/// In the canvas's own pixels.
EMSCRIPTEN_KEEPALIVE void deuceMovePointer(double x, double y) { runningPage->window.input.movePointer({x, y}); }

EMSCRIPTEN_KEEPALIVE void deuceSetButton(int button, bool isDown) {
    if (isDown) {
        runningPage->window.input.pressButton(static_cast<MouseButton>(button));
    } else {
        runningPage->window.input.releaseButton(static_cast<MouseButton>(button));
    }
}

EMSCRIPTEN_KEEPALIVE void deuceTurnWheel(double steps) { runningPage->window.input.turnWheel(steps); }
EMSCRIPTEN_KEEPALIVE void deuceLeave() { runningPage->window.input.leave(); }

EMSCRIPTEN_KEEPALIVE void deuceMoveSlider(const char* name, double value) {
    runningPage->window.moveSlider(name, value);
}
EMSCRIPTEN_KEEPALIVE void deucePressButton(const char* name) { runningPage->window.pressButton(name); }
EMSCRIPTEN_KEEPALIVE void deuceDropFile(const char* path) { runningPage->droppedFiles.emplace_back(path); }

} // extern "C"

} // namespace deuce::detail
