#pragma once

#include "render/frame/batch_list.hpp"
#include "render/frame/environment_light.hpp"
#include "render/frame/lamp_shadows.hpp"
#include "resources/light_data.hpp"
#include "resources/overlay_quad.hpp"

#include <optional>
#include <span>
#include <vector>

namespace deuce::detail {

/// Pixels from a view's bottom left, from `min` up to but not including `max`.
struct PixelRect {
    glm::ivec2 min{};
    glm::ivec2 max{};
};

/// Where on the screen the largest shape may be in shadow. Elsewhere it is drawn without reading the shadow map.
struct GroundShadows {
    std::uint32_t record = 0;         ///< The shape's ShapeRecord.
    std::span<const PixelRect> areas; ///< From left to right. No two share a column of pixels.
};

/// The shapes that cast the sun's shadows into one view.
struct SunShadows {
    /// The first takes in the scene, and is empty if there are no shadows. The second is finer, and is there only if
    /// the first is too coarse for the shapes nearest the camera.
    std::array<std::optional<BatchList>, 2> cascades;
    std::uint64_t version = 0; ///< While it stays the same, so does the shadow map.
    std::optional<GroundShadows> ground{};
    bool bilinear = false; ///< The texels are so small on the screen that one read filters them well enough.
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
    float tickBlend = 1;  ///< How far the picture is through the latest tick.
    double time = 0;      ///< Scene time, in seconds.
    float exposure = 1;
    bool toneMapping = false;
    Color background{1, 1, 1};
    Color ambient{};
    std::optional<FogData> fog;
    Lighting lighting;
    LampShadows lampShadows;
    EnvironmentLight environment;
    std::optional<Sky> sky;
    std::vector<glm::vec4> poses; ///< Of skinned and morphed shapes, as deform.glsl reads them.
    std::vector<FrameView> views; ///< Drawn in order. The first fills the picture.
    FrameOverlay overlay;
};

} // namespace deuce::detail
