#include "systems/text/overlay_layout.hpp"

#include <algorithm>
#include <utility>

namespace deuce::detail {

void OverlayLayout::gather(const SceneState& state, const View& view) {
    const NodeStore& store = state.store;
    overlays.clear();
    for (const auto& [age, entry] : store.components<std::shared_ptr<Overlay>>()) {
        const Overlay& overlay = *entry.value;
        if (!store.visibleInTree(entry.node)) continue;
        if (!overlay.followsNode) {
            overlays.push_back({&overlay, overlay.anchor * glm::vec2(view.size.width, view.size.height), {0, age}});
            continue;
        }
        const glm::vec3 point = store.world(entry.node).origin;
        const double depth = view.toView(point).z;
        if (depth < view.nearPlane || (view.farPlane > 0 && depth > view.farPlane)) continue;
        if (const auto pixel = view.project(point)) overlays.push_back({&overlay, *pixel, {-depth, age}});
    }
    std::sort(overlays.begin(), overlays.end(), [](const Placed& a, const Placed& b) { return a.order < b.order; });
}

Canvas& OverlayLayout::layOut(const SceneState& state, const View& view, float pixelRatio) {
    gather(state, view);
    const auto everythingFits = [&] {
        canvas.begin(view.size, pixelRatio);
        for (const Placed& placed : overlays) placed.overlay->draw(canvas, placed.pixel);
        return !canvas.atlasIsFull;
    };
    if (everythingFits()) return canvas;
    // The atlas may be full of glyphs that earlier frames used.
    canvas.atlas.clear();
    if (!everythingFits() && !std::exchange(warned, true)) {
        warn(message("some text is left out: the different letters in view must fit in ",
                     Size{GlyphAtlas::side, GlyphAtlas::side}, " pixels"));
    }
    return canvas;
}

} // namespace deuce::detail
