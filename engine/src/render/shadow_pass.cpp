#include "render/shadow_pass.hpp"

#include <bit>

namespace deuce::detail {

bool ShadowPass::draw(Resources& resources, SceneState& state, const DrawList& seen, const Sight& camera,
                      glm::vec3 sunlight, FrameUniforms& frame) {
    if (seen.changed() || drawnFor != sunlight) {
        drawnFor.reset();
        sun.reset();
        if (const std::optional<View> view = fit.fit(state.store, seen, camera.view, sunlight)) {
            const Sight sight{.view = *view, .widestDot = camera.widestDot, .ofSun = true};
            casters.update(state, sight);
            sun.emplace(sight, casters.list().depths(), resources.driver.zeroToOneDepth);
            bindMap(view->size);
            sun->begin(uniformBuffer);
            drawCasters(resources, state.store.looks);
        }
        drawnFor = sunlight;
    }
    if (!sun) return false;
    bindTexture(Unit::ShadowMap, GL_TEXTURE_2D, map);
    frame.setShadow(*sun, mapWidth);
    return true;
}

void ShadowPass::bindMap(Size needed) {
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glViewport(0, 0, needed.width, needed.height);
    const auto width = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(needed.width, needed.height))));
    if (width == mapWidth) return;
    bindTexture(Unit::ShadowMap, GL_TEXTURE_2D, map);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, width, width, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    checkMemory("the shadow map");
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, map, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    mapWidth = width;
}

void ShadowPass::drawCasters(Resources& resources, const LookTable& looks) {
    bindTexture(Unit::ShadowMap, GL_TEXTURE_2D, 0);
    Painter painter(resources, casters, looks, {.orthographic = true});
    for (const Batch& batch : casters.list().solidBatches()) painter.paint(batch, Faces::Both, Cover::Shadow);
    for (const Batch& batch : casters.list().clearBatches()) painter.paint(batch, Faces::Both, Cover::ClearShadow);
}

} // namespace deuce::detail
