// Deuce's side of run.mjs. It prints the milliseconds of each frame of one workload.

#include "../rendering/workload.hpp"
#include "tennis_court/scene.hpp"

#include <deuce/deuce.hpp>
#include <emscripten/emscripten.h>

#include <cstdio>
#include <memory>

// WebGL's finish() does not wait, but reading a pixel does.
// clang-format off
EM_JS(void, waitForPicture, (), {
    const gl = document.getElementById("offscreen").getContext("webgl2");
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
})
// clang-format on

namespace {

/// The tennis court with default settings, as its ball bounces.
std::function<void(int)> courtFrames() {
    const auto scene = std::make_shared<deuce::Scene>(tennisCourt());
    const auto offscreen = std::make_shared<deuce::Offscreen>(deuce::Size{bench::pictureWidth, bench::pictureHeight});
    scene->post(deuce::KeyDown{deuce::Key::Control});
    return [=](int /*frame*/) {
        scene->advance(std::chrono::duration<double>(1.0 / 60));
        static_cast<void>(offscreen->capture(*scene)); // Drawing alone would leave the samples unresolved.
    };
}

} // namespace

/// The query is ?workload=W&frames=N, where W is "court" or a number of balls.
int main(int argc, char** argv) {
    if (argc != 5) return 1;
    const std::string workload = argv[2];
    const std::function<void(int)> drawFrame =
        workload == "court" ? courtFrames() : bench::makeContender({true, std::stoi(workload)}, "plain").frame;
    for (int frame = 0; frame < std::stoi(argv[4]); ++frame) {
        const double start = emscripten_get_now();
        drawFrame(frame);
        waitForPicture();
        std::printf("%f\n", emscripten_get_now() - start);
    }
    return 0;
}
