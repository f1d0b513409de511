#pragma once

#include "render/extract/environment_cache.hpp"
#include "render/extract/lamp_shadow_extractor.hpp"
#include "render/extract/view_extractor.hpp"
#include "systems/text/overlay_layout.hpp"

#include <deque>

namespace deuce::detail {

/// Turns a scene into a Frame, with no GL. It keeps what it found, so that a frame costs only as much as has changed.
class FrameExtractor {
public:
    /// Balls up to `maxPointSize` pixels wide become point impostors.
    explicit FrameExtractor(float maxPointSize) : maxPointSize(maxPointSize) {}

    /// Call it within an InterpolationScope of `blend`, and pack each of drawLists() before that scope ends.
    const Frame& extract(const SceneState& state, Size size, double blend, float pixelRatio);
    /// The lists whose records the latest frame's batches index. The first is the main camera's.
    [[nodiscard]] std::span<DrawList* const> drawLists() const { return lists; }

private:
    void extractEnvironment(const SceneState& state);
    /// Adds a view whose top left is at `corner` in the picture.
    void addView(const SceneState& state, const View& view, glm::ivec2 corner);
    void extractOverlay(const SceneState& state, const View& view);

    float maxPointSize;
    Frame frame;
    std::deque<ViewExtractor> views;
    std::vector<DrawList*> lists;
    LampShadowExtractor lampShadows;
    EnvironmentCache environment;
    OverlayLayout overlays;
    bool warnedOfLights = false;
};

} // namespace deuce::detail
