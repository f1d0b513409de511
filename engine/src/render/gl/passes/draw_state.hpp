#pragma once

#include "render/frame/records.hpp"
#include "render/gl/draw_uniforms.hpp"
#include "render/gl/variant.hpp"

namespace deuce::detail {

/// The faces of a shape that one draw covers.
enum class Faces : std::uint8_t { Front, Back, Both, Outline };

/// What a draw is for, which decides the parts of a surface that it covers.
enum class DrawMode : std::uint8_t {
    Opaque,
    OpaqueParts,  ///< The fully solid parts of a transparent shape.
    BlendedParts, ///< The rest of it.
    Glass,
    Shadow,
    DitheredShadow, ///< Of a transparent shape.
};

/// What is the same for every draw of one pass.
struct PassState {
    bool orthographic = false;
    bool fog = false;
    bool shadowed = false;
    bool sky = false;
    int directionalLights = 0;
    int localLights = 0;
    int samples = 1;
    float pixelRatio = 1;
    bool fineCascade = false;
    bool bilinearShadows = false;
    std::uint32_t shadowedLamps = 0; ///< A bit for each light.
    bool exposed = false;
    bool toneMapped = false;
};

/// All that the shaders need for one draw.
struct DrawState {
    Variant variant;
    DrawUniforms uniforms{};
    const Bitmap* bitmap = nullptr;
    Material::Mapping mapping{}; ///< Of the bitmap, and of each map that has none of its own.
    float alphaCutoff = 0;
};

DrawState drawStateOf(const Batch& batch, Faces faces, DrawMode mode, const PassState& pass);

} // namespace deuce::detail
