#pragma once

#include "render/extract/draw_list.hpp"
#include "render/gl/programs.hpp"

namespace deuce::detail {

/// The faces of a shape that one draw covers.
enum class Faces : std::uint8_t { Front, Back, Both, Outline };

/// The parts of a surface that one draw covers, by their alpha.
enum class Cover : std::uint8_t { Whole, SolidParts, ClearParts, Shadow, ClearShadow };

/// What is the same for every draw of one picture.
struct Setting {
    bool orthographic = false;
    bool fog = false;
    bool shadowed = false;
    bool sky = false;
    int suns = 0;
    int lamps = 0;
    int samples = 1;
    float pixelRatio = 1;
};

/// All that the shaders need for one draw.
struct Coat {
    Variant variant;
    std::array<glm::vec4, 5> material{}; ///< As in material.glsl.
    const Bitmap* bitmap = nullptr;
    glm::bvec2 repeats{false};
};

Coat coatOf(const BatchKey& look, Route route, Faces faces, Cover cover, const Setting& setting);

} // namespace deuce::detail
