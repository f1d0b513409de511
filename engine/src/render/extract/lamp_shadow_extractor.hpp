#pragma once

#include "render/extract/draw_list.hpp"
#include "render/frame/lamp_shadows.hpp"
#include "resources/light_data.hpp"

#include <deque>

namespace deuce::detail {

/// Lists what each point or spot light that casts shadows sees.
class LampShadowExtractor {
public:
    /// Brings `shadows` up to date, and adds each list that it uses to `used`.
    void extract(const SceneState& state, const Lighting& lighting, float maxPointSize, LampShadows& shadows,
                 std::vector<DrawList*>& used);

private:
    std::deque<DrawList> lists; ///< One for each face.
    bool warned = false;
};

} // namespace deuce::detail
