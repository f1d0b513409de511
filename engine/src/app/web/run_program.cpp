#include "app/run/printing.hpp"
#include "app/web/page.hpp"

namespace deuce::detail {

int runProgram(const Program& program) {
    const CommandLine& asked = program.asked;
    if (asked.video || asked.audio || asked.numbersItsPictures()) {
        throw InvalidArgument("a page records no film; use --video, --audio or --frames in a desktop build");
    }
    if (asked.trace) {
        Playback playback = program.start();
        printTrace(playback, *asked.trace, *asked.seconds);
        finishPrinting();
        if (!asked.png) return 0;
    }
    Page page(program);
    keepPageRunning(page);
}

} // namespace deuce::detail
