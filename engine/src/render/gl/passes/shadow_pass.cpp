#include "render/gl/passes/shadow_pass.hpp"

#include <bit>

namespace deuce::detail {

bool ShadowPass::draw(Resources& resources, SceneState& state, const DrawList& seen, const Sight& camera,
                      glm::vec3 sunlight, FrameUniforms& frame) {
    if (seen.changed() || drawnFor != sunlight) {
        drawnFor.reset();
        suns = {};
        const ShadowViews views = fit.fit(state.store, seen, camera.view, sunlight);
        if (views[0]) makeRoom(views);
        for (const int layer : {0, 1}) {
            if (views[layer])
                drawLayer(layer, resources, state,
                          {.view = *views[layer], .widestDot = camera.widestDot, .ofSun = true});
        }
        drawnFor = sunlight;
    }
    bindTexture(Unit::ShadowMap, GL_TEXTURE_2D_ARRAY, map);
    for (const int layer : {0, 1}) {
        if (suns[layer]) frame.setShadow(layer, *suns[layer], mapWidth);
    }
    return suns[0].has_value();
}

void ShadowPass::makeRoom(const ShadowViews& views) {
    unsigned widest = 0;
    for (const auto& view : views) {
        if (view) widest = std::max<unsigned>(widest, std::max(view->size.width, view->size.height));
    }
    const auto width = static_cast<int>(std::bit_ceil(widest));
    const int layers = views[1] ? 2 : 1;
    if (width == mapWidth && layers == mapLayers) return;
    constexpr GLenum array = GL_TEXTURE_2D_ARRAY;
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

void ShadowPass::drawLayer(int layer, Resources& resources, SceneState& state, const Sight& sight) {
    bindTexture(Unit::ShadowMap, GL_TEXTURE_2D_ARRAY, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, map, 0, layer);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glViewport(0, 0, sight.view.size.width, sight.view.size.height);

    casters[layer].update(state, sight);
    const DrawList& list = casters[layer].list();
    suns[layer].emplace(sight, list.depths(), resources.driver.zeroToOneDepth).begin(uniformBuffer);
    Painter painter(resources, casters[layer], state.store.batchKeys, {.orthographic = true});
    for (const Batch& batch : list.solidBatches()) painter.paint(batch, Faces::Both, Cover::Shadow);
    for (const Batch& batch : list.clearBatches()) painter.paint(batch, Faces::Both, Cover::ClearShadow);
}

} // namespace deuce::detail
