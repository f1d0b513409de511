#include "app/offscreen/headless.hpp"
#include "scene/check.hpp"

#include <deuce/app/offscreen.hpp>

namespace deuce {

using namespace detail;

namespace {

Headless& checked(const std::unique_ptr<Headless>& state) {
    if (!state) throw StaleHandle("this Offscreen was moved from");
    return *state;
}

} // namespace

Headless::Headless(Size size, int samples) : size(size) {
    const OffscreenContext::Current current(context);
    auto made = std::make_unique<Renderer>(&OffscreenContext::load, samples);
    made->checkSize(size);
    renderer = std::move(made);
}

Headless::~Headless() {
    try {
        const OffscreenContext::Current current(context);
        renderer.reset();
    } catch (const GraphicsError&) {
        // Deleting names now would hit another context's objects. This one's die with it.
        [[maybe_unused]] const Renderer* abandoned = renderer.release();
    }
}

Offscreen::Offscreen(Size size) : Offscreen(size, Options{}) {}

Offscreen::Offscreen(Size size, const Options& options) {
    const Check check("Offscreen");
    check.size("the size", size);
    check.range("samples", options.samples, 1, 64);
    state = std::make_unique<Headless>(size, options.samples);
}

Offscreen::Offscreen(Offscreen&& from) noexcept = default;
Offscreen& Offscreen::operator=(Offscreen&& from) noexcept = default;
Offscreen::~Offscreen() = default;

void Offscreen::draw(const Scene& scene) {
    const OffscreenContext::Current current(checked(state).context);
    state->renderer->draw(scene, state->size);
}

void Offscreen::finish() {
    const OffscreenContext::Current current(checked(state).context);
    state->renderer->finish();
}

Bitmap Offscreen::capture(const Scene& scene) {
    const OffscreenContext::Current current(checked(state).context);
    state->renderer->draw(scene, state->size);
    return state->renderer->readPicture();
}

std::string Offscreen::device() const { return checked(state).renderer->device(); }

} // namespace deuce
