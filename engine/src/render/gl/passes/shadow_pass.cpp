#include "render/gl/passes/shadow_pass.hpp"

#include "render/gl/passes/shape_passes.hpp"

#include <glm/gtc/round.hpp>

namespace deuce::detail {

bool ShadowPass::draw(Device& device, const SunShadows& shadows, PassUniforms& uniforms) {
    if (!shadows.cascades[0]) return false;
    int width = 1;
    bool isStale = drawnVersion != shadows.version;
    for (const auto& cascade : shadows.cascades) {
        if (!cascade) continue;
        width = std::max({width, cascade->view.size.width, cascade->view.size.height});
        isStale = isStale || changesByItself(*cascade);
    }
    map.reserve(glm::ceilPowerOfTwo(width), shadows.cascades[1] ? 2 : 1);
    for (std::size_t layer = 0; layer < shadows.cascades.size(); ++layer) {
        if (!shadows.cascades[layer]) continue;
        const BatchList& casters = *shadows.cascades[layer];
        if (isStale) {
            map.bindLayer(layer, casters.view.size);
            drawCasters(device, casters, uniformBuffer, shadows.bilinear);
        }
        uniforms.setCascade(layer, PassUniforms(casters, true, device.caps), map.width());
    }
    drawnVersion = shadows.version;
    map.bindTexture();
    return true;
}

} // namespace deuce::detail
