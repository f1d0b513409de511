#include "app/web/page.hpp"

#include "app/web/scene_controls.hpp"
#include "scene/check.hpp"

#include <deuce/app/window.hpp>

namespace deuce::detail {

Page::Page(const Program& program) : program(program), playback(program.start()) {
    Check("run").size("the size", program.size());
    window.namesKeys = false;
    context.emplace("#view", isHeld());
    if (!isHeld()) return;
    playback.runTo(program.asked.at.value_or(0));
    warnOfLatePresses(playback.pressesLeft());
}

Page::~Page() { dropContext(); }

bool Page::frame(double now, const WindowMetrics& metrics) {
    window.input.metrics = metrics;
    const bool playing = !isHeld() && !program.hasEnded(playback);
    if (!droppedFiles.empty()) window.dropFiles(std::exchange(droppedFiles, {}));
    if (playing) program.runFrame(playback, window, now);
    if (contextIsLost || metrics.isEmpty()) return playing;
    try {
        draw();
    } catch (const GraphicsError&) {
        // The browser reports a loss only after GL calls have begun to fail.
        if (!context || !context->isLost()) throw;
    }
    return playing;
}

void Page::draw() {
    if (!context) context.emplace("#view", isHeld());
    if (context->isLost()) return;
    const CanvasContext::Current current(*context);
    if (!renderer) renderer.emplace(&CanvasContext::load, Window::Options{}.samples);
    if (isHeld()) {
        renderer->draw(playback.scene(), program.size());
    } else {
        window.render(*renderer, playback.scene());
    }
    renderer->present();
}

void Page::setContextLost(bool lost) {
    contextIsLost = lost;
    dropContext(); // A restored context has none of its objects, and no extension turned on.
}

void Page::dropContext() {
    if (renderer) {
        const CanvasContext::Current current(*context);
        renderer.reset();
    }
    context.reset();
}

std::string Page::settings() const {
    const Size size = program.size();
    return message(R"({"title":)", jsonString(program.title()), R"(,"size":)",
                   isHeld() || program.asked.size ? message("[", size.width, ",", size.height, "]") : "null",
                   R"(,"held":)", jsonBool(isHeld()), R"(,"takesFiles":)", jsonBool(program.options.reopenOnDrop),
                   R"(,"record":)", program.asked.record ? jsonString(*program.asked.record) : "null", "}");
}

std::string Page::controls() {
    return sceneControlsJson(playback.scene(), window, renderer ? window.status(playback.scene(), *renderer) : "");
}

} // namespace deuce::detail
