#include "render/gl/passes/shadow_pass.hpp"

#include "render/gl/passes/batch_renderer.hpp"

#include <glm/gtc/round.hpp>

namespace deuce::detail {

bool ShadowPass::draw(Device& device, const SunShadows& shadows, PassUniforms& uniforms) {
    if (!shadows.cascades[0]) return false;
    const bool isStale = drawnVersion != shadows.version;
    if (isStale) makeRoom(shadows);
    for (std::size_t layer = 0; layer < shadows.cascades.size(); ++layer) {
        if (!shadows.cascades[layer]) continue;
        if (isStale) drawLayer(device, layer, *shadows.cascades[layer]);
        uniforms.setCascade(layer, PassUniforms(*shadows.cascades[layer], true, device.caps), mapWidth);
    }
    drawnVersion = shadows.version;
    bindTexture(Unit::ShadowMap, GL_TEXTURE_2D_ARRAY, map);
    return true;
}

void ShadowPass::makeRoom(const SunShadows& shadows) {
    int needed = 1;
    for (const auto& cascade : shadows.cascades) {
        if (cascade) needed = std::max({needed, cascade->view.size.width, cascade->view.size.height});
    }
    const int width = glm::ceilPowerOfTwo(needed);
    const int layers = shadows.cascades[1] ? 2 : 1;
    if (width == mapWidth && layers == mapLayers) return;
    constexpr GLenum array = GL_TEXTURE_2D_ARRAY;
    mapWidth = 0;
    bindTexture(Unit::ShadowMap, array, map);
    glTexImage3D(array, 0, GL_DEPTH_COMPONENT32F, width, width, layers, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    checkMemory("the shadow map");
    glTexParameteri(array, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(array, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(array, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(array, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    mapWidth = width;
    mapLayers = layers;
}

void ShadowPass::drawLayer(Device& device, std::size_t layer, const BatchList& casters) {
    bindTexture(Unit::ShadowMap, GL_TEXTURE_2D_ARRAY, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, map, 0, static_cast<GLint>(layer));
    const GLenum noColor = GL_NONE;
    glDrawBuffers(1, &noColor);
    glReadBuffer(GL_NONE);
    glViewport(0, 0, casters.view.size.width, casters.view.size.height);

    PassUniforms(casters, true, device.caps).begin(uniformBuffer);
    BatchRenderer renderer(device, casters, {.orthographic = true});
    for (const Batch& batch : casters.opaque) renderer.draw(batch, Faces::Both, DrawMode::Shadow);
    for (const Batch& batch : casters.transparent) renderer.draw(batch, Faces::Both, DrawMode::DitheredShadow);
}

} // namespace deuce::detail
