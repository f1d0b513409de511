#include "render/gl/passes/lamp_shadow_pass.hpp"

#include "render/gl/passes/shape_passes.hpp"

namespace deuce::detail {

void LampShadowPass::draw(Device& device, const LampShadows& shadows) {
    if (shadows.faces.empty()) return;
    const bool isStale = drawnVersion != shadows.version || drawnCameraAxes != device.cameraAxes ||
                         std::any_of(shadows.faces.begin(), shadows.faces.end(), changesByItself);
    if (isStale) {
        int width = 1;
        for (const BatchList& face : shadows.faces) width = std::max(width, face.view.size.width);
        map.reserve(width, static_cast<int>(shadows.faces.size()));
        for (std::size_t layer = 0; layer < shadows.faces.size(); ++layer) {
            const BatchList& casters = shadows.faces[layer];
            map.bindLayer(layer, casters.view.size);
            drawCasters(device, casters, uniformBuffer);
        }
    }
    drawnVersion = shadows.version;
    drawnCameraAxes = device.cameraAxes;
    map.bindTexture();
}

std::uint32_t LampShadowPass::describe(const LampShadows& shadows, const Capabilities& caps,
                                       PassUniforms& uniforms) const {
    std::uint32_t lights = 0;
    for (const LampShadows::Lamp& lamp : shadows.lamps) {
        lights |= 1U << lamp.light;
        PassUniforms::Light& light = uniforms.lights[lamp.light];
        light.firstShadowLayer = lamp.firstFace;
        light.shadowFaces = lamp.faceCount;
        light.shadowTexel = 1 / shadows.faces[lamp.firstFace].view.focalLength;
        uniforms.lampShadowTexel = 1 / static_cast<float>(map.width());
    }
    for (std::size_t layer = 0; layer < shadows.faces.size(); ++layer) {
        uniforms.setLampFace(layer, PassUniforms(shadows.faces[layer], false, caps));
    }
    return lights;
}

} // namespace deuce::detail
