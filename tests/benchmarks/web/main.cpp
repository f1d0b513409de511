// Deuce's side of run.mjs. It prints the milliseconds of each frame of the moving balls.

#include "../rendering/workload.hpp"

#include <emscripten/emscripten.h>

#include <cstdio>

// WebGL's finish() does not wait, but reading a pixel does.
// clang-format off
EM_JS(void, waitForPicture, (), {
    const gl = document.getElementById("offscreen").getContext("webgl2");
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
})
// clang-format on

/// The query is ?balls=N&frames=N.
int main(int argc, char** argv) {
    if (argc != 5) return 1;
    const bench::Workload workload(true, std::stoi(argv[2]));
    const bench::Contender deuce = bench::makeContender(workload, "plain");
    for (int frame = 0; frame < std::stoi(argv[4]); ++frame) {
        const double start = emscripten_get_now();
        deuce.frame(frame);
        waitForPicture();
        std::printf("%f\n", emscripten_get_now() - start);
    }
    return 0;
}
