#pragma once

#include "app/offscreen/egl_context.hpp"

namespace deuce::detail {

/// A renderer with a context of its own and no display. Hold an EglContext::Current of `context` to use `renderer`.
struct Headless {
    Headless(Size size, int samples);
    Headless(const Headless&) = delete;
    Headless& operator=(const Headless&) = delete;
    ~Headless();

    EglContext context;
    std::unique_ptr<Renderer> renderer;
    Size size;
};

} // namespace deuce::detail
