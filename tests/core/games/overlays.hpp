#pragma once

#include "support/expect.hpp"
#include "support/sample_files.hpp"
#include "systems/cameras/cameras.hpp"
#include "systems/text/overlay_layout.hpp"

#include <deuce/core.hpp>
#include <deuce/diagrams.hpp>

#include <glm/common.hpp>

namespace deuce::test {

/// What a scene draws over a view, as plain data.
class OverlayTest : public testing::Test {
protected:
    const detail::Canvas& draw(Size size = {800, 600}) {
        const detail::SceneState& state = detail::stateOf(scene);
        const double ratio = state.findSystem<detail::Cameras>()->pixelRatio(size, 1);
        return layout.layOut(state, detail::viewOf(state, size), static_cast<float>(ratio));
    }
    /// The quads that have this colour.
    std::vector<detail::OverlayQuad> drawnIn(Color color) {
        std::vector<detail::OverlayQuad> found = draw().quads;
        std::erase_if(found, [&](const auto& quad) { return quad.color != detail::linearWithAlpha(color); });
        return found;
    }
    static glm::vec2 centreOf(const detail::OverlayQuad& quad) {
        return quad.corner + (quad.right * quad.size.x + glm::vec2(-quad.right.y, quad.right.x) * quad.size.y) / 2;
    }
    /// The left, top, right and bottom of the quads' centres.
    static glm::vec4 spread(const std::vector<detail::OverlayQuad>& quads) {
        glm::vec2 min(1e9F);
        glm::vec2 max(-1e9F);
        for (const detail::OverlayQuad& quad : quads) {
            min = glm::min(min, centreOf(quad));
            max = glm::max(max, centreOf(quad));
        }
        return {min, max};
    }
    template <class Chart>
    [[nodiscard]] std::string csvOf(Chart chart) const {
        chart.saveCsv(folder.path / "chart.csv");
        return files::contentOf(folder.path / "chart.csv");
    }

    static constexpr Color red{1, 0, 0};
    Scene scene;
    Group root = scene.root();
    detail::OverlayLayout layout;
    files::Folder folder;
};

} // namespace deuce::test
