#include "render/extract/frame_extractor.hpp"

#include "base/message.hpp"
#include "render/extract/poses.hpp"
#include "systems/cameras/cameras.hpp"
#include "systems/lights/environment.hpp"
#include "systems/lights/lighting.hpp"
#include "systems/shapes/sky_box.hpp"

#include <utility>

namespace deuce::detail {

void FrameExtractor::extractEnvironment(const SceneState& state) {
    const Environment::Settings& settings = Environment::of(state);
    frame.background = settings.background;
    frame.ambient = settings.ambient;
    frame.exposure = static_cast<float>(settings.exposure);
    frame.toneMapping = settings.toneMapping;
    frame.fog.reset();
    if (settings.fog) frame.fog = FogData{settings.fog->color, settings.fog->start, settings.fog->end};

    frame.lighting = lightingOf(state);
    if (frame.lighting.leftOut > 0 && !std::exchange(warnedOfLights, true)) {
        warn(message("at most ", maxLights, " lights shine at once; ", frame.lighting.leftOut, " are left out"));
    }

    frame.sky.reset();
    if (const auto* sky = visibleSky(state.store)) {
        const glm::mat3 world = state.store.world(sky->node).linear;
        frame.sky = Sky{sky->value, glm::mat3(lookAtBasis(world[2], world[1]))};
    }
}

void FrameExtractor::addView(const SceneState& state, const View& view, glm::ivec2 corner) {
    const std::size_t index = frame.views.size();
    if (index == views.size()) views.emplace_back(index);
    std::optional<glm::vec3> sunlight;
    if (Environment::of(state).shadows && frame.lighting.directionalCount > 0) {
        sunlight = frame.lighting.lights[0].direction;
    }
    const CullView camera{.view = view, .pixelRatio = frame.pixelRatio, .maxPointSize = maxPointSize};
    frame.views.push_back(views[index].extract(state, camera, sunlight, lists));
    frame.views.back().corner = corner;
}

void FrameExtractor::extractOverlay(const SceneState& state, const View& view) {
    Canvas& canvas = overlays.layOut(state, view, frame.pixelRatio);
    frame.overlay.quads = canvas.quads;
    frame.overlay.images = canvas.images;
    frame.overlay.glyphAtlas = canvas.atlas.coverage();
    frame.overlay.atlasSide = GlyphAtlas::side;
    frame.overlay.changedRows = canvas.atlas.takeChangedRows();
    frame.overlay.quadsBelowView = {0};
    for (const Inset& inset : canvas.insets) {
        addView(state, inset.view, inset.corner);
        frame.overlay.quadsBelowView.push_back(inset.quadsBelow);
    }
}

const Frame& FrameExtractor::extract(const SceneState& state, Size size, double blend, float pixelRatio) {
    frame.tickBlend = static_cast<float>(blend);
    frame.time = std::max(state.clock.time() - (1 - blend) / state.clock.rate(), 0.0);
    frame.size = size;
    const auto* cameras = state.findSystem<Cameras>();
    frame.pixelRatio = cameras != nullptr ? static_cast<float>(cameras->pixelRatio(size, pixelRatio)) : pixelRatio;
    frame.views.clear();
    lists.clear();
    extractEnvironment(state);
    extractPoses(state.store, frame.poses);
    const View view = viewOf(state, size);
    addView(state, view, {0, 0});
    extractOverlay(state, view);
    lampShadows.extract(state, frame.lighting, maxPointSize, frame.lampShadows, lists);
    frame.environment = environment.lightFor(Environment::of(state).panorama, frame);
    return frame;
}

} // namespace deuce::detail
