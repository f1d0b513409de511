#pragma once

#include "app/offscreen/offscreen_context.hpp"
#include "render/renderer.hpp"

namespace deuce::detail {

/// A renderer with a context of its own and no display. Hold an OffscreenContext::Current of `context` to use
/// `renderer`.
struct Headless {
    Headless(Size size, int samples);
    Headless(const Headless&) = delete;
    Headless& operator=(const Headless&) = delete;
    ~Headless();

    OffscreenContext context;
    std::unique_ptr<Renderer> renderer;
    Size size;
};

} // namespace deuce::detail
