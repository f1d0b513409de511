#include "render/extract/view_extractor.hpp"

#include "render/extract/ground_shadows.hpp"
#include "scene/scene_state.hpp"

#include <atomic>
#include <utility>

namespace deuce::detail {

namespace {

constexpr std::size_t listsPerView = 3;

} // namespace

std::uint64_t nextShadowVersion() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

ViewExtractor::ViewExtractor(std::size_t index)
    : visible(listsPerView * index), casters{DrawList(listsPerView * index + 1), DrawList(listsPerView * index + 2)} {}

void ViewExtractor::fitSunShadows(const SceneState& state, const CullView& camera, glm::vec3 sunlight) {
    shadows = {.cascades = {}, .version = nextShadowVersion()};
    const auto [views, bilinear] = fit.fit(state.store, visible, camera.view, sunlight);
    shadows.bilinear = bilinear;
    for (std::size_t cascade = 0; cascade < views.size(); ++cascade) {
        if (!views[cascade]) continue;
        casters[cascade].update(state,
                                {.view = *views[cascade], .maxPointSize = camera.maxPointSize, .forShadows = true});
        shadows.cascades[cascade] = casters[cascade].batches();
    }
    if (views[0]) shadows.ground = findGroundShadows(state.store, visible, fit.ground(), *views[0], groundAreas);
}

FrameView ViewExtractor::extract(const SceneState& state, const CullView& camera, std::optional<glm::vec3> sunlight,
                                 std::vector<DrawList*>& used) {
    const std::optional<glm::vec3> before = std::exchange(fittedSunlight, std::nullopt);
    visible.update(state, camera);
    used.push_back(&visible);
    if (!sunlight) {
        shadows = {};
    } else if (visible.changed() || before != sunlight) {
        fitSunShadows(state, camera, *sunlight);
    }
    fittedSunlight = sunlight;
    for (std::size_t cascade = 0; cascade < casters.size(); ++cascade) {
        if (shadows.cascades[cascade]) used.push_back(&casters[cascade]);
    }
    return {.shapes = visible.batches(), .sunShadows = shadows};
}

} // namespace deuce::detail
