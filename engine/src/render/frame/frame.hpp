#pragma once

#include "base/view.hpp"
#include "render/frame/records.hpp"
#include "resources/light_data.hpp"
#include "resources/overlay_quad.hpp"

#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace deuce::detail {

inline constexpr float maxFloat = std::numeric_limits<float>::max();

/// How deep into a view its shapes reach.
struct DepthRange {
    float nearest = maxFloat;
    float nearestBack = maxFloat; ///< The least depth at which a shape ends.
    float farthest = -maxFloat;

    void add(const DepthRange& more) {
        nearest = std::min(nearest, more.nearest);
        nearestBack = std::min(nearestBack, more.nearestBack);
        farthest = std::max(farthest, more.farthest);
    }
};

/// The shapes that a camera or a light sees.
struct BatchList {
    View view;
    DepthRange depths;
    std::span<const Batch> opaque;
    std::span<const Batch> transparent; ///< From back to front.
    std::size_t records = 0;            ///< Which of the renderer's record buffers the batches index.
};

/// The shapes that cast the sun's shadows into one view.
struct SunShadows {
    /// The first takes in the scene, and is empty if there are no shadows. The second is finer, and is there only if
    /// the first is too coarse for the shapes nearest the camera.
    std::array<std::optional<BatchList>, 2> cascades;
    std::uint64_t version = 0; ///< While it stays the same, so does the shadow map.
};

/// What one camera draws, in a rectangle of the picture that is `shapes.view.size` large.
struct FrameView {
    glm::ivec2 corner{}; ///< In pixels from the picture's top left.
    BatchList shapes;
    SunShadows sunShadows;
};

struct FogData {
    Color color;
    double start = 0;
    double end = 1;
};

struct Sky {
    std::array<Bitmap, 6> faces;
    glm::mat3 axes{1}; ///< In the world.
};

/// Flat drawing over the first view.
struct FrameOverlay {
    std::span<const OverlayQuad> quads;
    std::span<const OverlayImage> images;
    std::vector<std::size_t> quadsBelowView;  ///< For each view, how many quads are drawn before it.
    std::span<const std::uint8_t> glyphAtlas; ///< A square of coverage bytes.
    int atlasSide = 0;
    std::pair<int, int> changedRows{}; ///< The atlas's rows that are new since the last frame, and the one after.
};

/// All that it takes to draw one picture. It points into the extractor and the scene, and is valid until either
/// changes.
struct Frame {
    Size size;
    float pixelRatio = 1; ///< Multiplies widths that are given in pixels.
    Color background{1, 1, 1};
    Color ambient{};
    std::optional<FogData> fog;
    Lighting lighting;
    std::optional<Sky> sky;
    std::vector<FrameView> views; ///< Drawn in order. The first fills the picture.
    FrameOverlay overlay;
};

} // namespace deuce::detail
