#include "render/gl/passes/sky_pass.hpp"

#include "systems/shapes/sky_box.hpp"

#include <glm/matrix.hpp>

namespace deuce::detail {

bool SkyPass::prepare(SceneState& state, const Driver& driver, FrameUniforms& frame) {
    NodeStore& store = state.store;
    const auto* sky = visibleSky(store);
    if (sky == nullptr) {
        faces = {};
        cube.reset();
        return false;
    }
    const auto& wanted = sky->value;
    if (!cube) cube.emplace();
    bindTexture(Unit::Sky, GL_TEXTURE_CUBE_MAP, *cube);
    if (wanted != faces) {
        faces = {};
        GLenum side = GL_TEXTURE_CUBE_MAP_POSITIVE_X;
        for (const Bitmap& face : wanted) uploadBitmap(side++, face, driver.widestCubeMap);
        glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
        faces = wanted;
    }
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    const glm::mat3 world = store.world(sky->node).linear;
    frame.toSky = glm::mat3x4(glm::transpose(glm::mat3(lookAtBasis(world[2], world[1]))) * glm::mat3(frame.viewAxes));
    return true;
}

void SkyPass::draw(Programs& programs, const View& view) const {
    // With no perspective every ray would see one texel, so the sky keeps a view of about 45 degrees.
    const float tangentPerPixel =
        view.orthographic ? 0.83F / static_cast<float>(view.size.height) : 1 / view.focalLength;
    glUniform4f(programs.use({.stage = Stage::Sky}).material, tangentPerPixel, 0, 0, 0);
    glBindVertexArray(noVertices);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glEnable(GL_DEPTH_TEST);
}

} // namespace deuce::detail
