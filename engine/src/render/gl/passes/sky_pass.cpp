#include "render/gl/passes/sky_pass.hpp"

#include "render/gl/textures.hpp"

namespace deuce::detail {

void SkyPass::prepare(const std::optional<Sky>& sky, const Capabilities& caps) {
    if (!sky) {
        faces = {};
        cube.reset();
        return;
    }
    if (!cube) cube.emplace();
    bindTexture(Unit::Sky, GL_TEXTURE_CUBE_MAP, *cube);
    if (sky->faces == faces) return;
    faces = {};
    GLenum side = GL_TEXTURE_CUBE_MAP_POSITIVE_X;
    for (const Bitmap& face : sky->faces) uploadBitmap(side++, face, caps.maxCubeMapSize);
    glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    faces = sky->faces;
}

void SkyPass::draw(Programs& programs, const View& view, const PassState& pass) {
    // With no perspective every ray would see one texel, so the sky keeps a view of about 45 degrees.
    const float tangentPerPixel =
        view.orthographic ? 0.83F / static_cast<float>(view.size.height) : 1 / view.focalLength;
    Variant variant{.kind = ShaderKind::Sky};
    variant.set(Feature::Exposed, pass.exposed);
    variant.set(Feature::ToneMapped, pass.toneMapped);
    programs.use(variant).setUniforms({.skyTangentPerPixel = tangentPerPixel});
    glDisable(GL_DEPTH_TEST);
    programs.drawFullScreen();
    glEnable(GL_DEPTH_TEST);
}

} // namespace deuce::detail
