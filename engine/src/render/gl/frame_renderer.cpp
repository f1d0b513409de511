#include "render/gl/frame_renderer.hpp"

#include "base/srgb.hpp"
#include "render/gl/extras.hpp"
#include "render/gl/passes/shape_passes.hpp"

namespace deuce::detail {

namespace {

void clearTo(Color background) {
    const glm::u8vec4 bytes = toBytes(background);
    const LinearOfByte& linear = linearOfByte();
    const glm::vec4 light = glm::vec4(linear[bytes.r], linear[bytes.g], linear[bytes.b], 1) * background.a;
    glClearColor(light.r, light.g, light.b, light.a);
    glClear(GL_COLOR_BUFFER_BIT);
}

} // namespace

FrameRenderer::FrameRenderer(GlLoader load, int samples) : device(load), picture(device.caps, samples) {}

void FrameRenderer::beginFrame() {
    device.textures.dropUnused();
    device.meshes.dropUnused();
    device.programs.dropUnused();
    if (device.caps.zeroToOneDepth) useZeroToOneDepth(true);
    if (device.caps.polygonMode) usePolygonLines(false);
    if (!device.caps.es) {
        glEnable(glProgramPointSize);
        glEnable(glTextureCubeMapSeamless);
    }
    for (const GLenum switchedOff : {GL_SCISSOR_TEST, GL_BLEND, GL_CULL_FACE, GL_DITHER}) glDisable(switchedOff);
    glBlendEquation(GL_FUNC_ADD);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void FrameRenderer::restoreState() const {
    if (device.caps.zeroToOneDepth) useZeroToOneDepth(false);
    glActiveTexture(GL_TEXTURE0);
    glBindSampler(0, 0);
    glBindVertexArray(0);
}

int FrameRenderer::drawView(const Frame& frame, std::size_t index) {
    const FrameView& view = frame.views[index];
    const Size size = view.shapes.view.size;
    const glm::ivec2 bottomLeft(view.corner.x, frame.size.height - view.corner.y - size.height);
    PassUniforms uniforms(view.shapes, false, device.caps);
    uniforms.viewCentre += bottomLeft;
    uniforms.setEnvironment(frame, view.shapes.view);
    uniforms.setSamples(picture.sampleOffsets());
    device.cameraAxes = view.shapes.view.axes;
    const PassState pass{.orthographic = view.shapes.view.orthographic,
                         .fog = frame.fog.has_value(),
                         .shadowed = shadows[index].draw(device, view.sunShadows, uniforms),
                         .sky = frame.sky.has_value(),
                         .directionalLights = frame.lighting.directionalCount,
                         .localLights = frame.lighting.localCount,
                         .samples = static_cast<int>(picture.sampleOffsets().size()),
                         .pixelRatio = frame.pixelRatio,
                         .fineCascade = view.sunShadows.cascades[1].has_value(),
                         .bilinearShadows = view.sunShadows.bilinear,
                         .shadowedLamps = lampShadows.describe(frame.lampShadows, device.caps, uniforms),
                         .exposed = frame.exposure != 1,
                         .toneMapped = frame.toneMapping};

    picture.bind(frame.size);
    glViewport(bottomLeft.x, bottomLeft.y, size.width, size.height);
    glScissor(bottomLeft.x, bottomLeft.y, size.width, size.height);
    if (index > 0) glEnable(GL_SCISSOR_TEST);
    clearTo(frame.background);
    uniforms.begin(uniformBuffer);
    if (pass.sky) SkyPass::draw(device.programs, view.shapes.view, pass);
    BatchRenderer renderer(device, view.shapes, pass);
    drawOpaque(renderer, view.sunShadows.ground, bottomLeft);
    drawTransparent(renderer, picture);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_DEPTH_TEST);
    return renderer.drawCalls();
}

int FrameRenderer::draw(const Frame& frame) {
    shadows.resize(frame.views.size());
    device.time = static_cast<float>(frame.time);
    device.tickBlend = frame.tickBlend;
    device.cameraAxes = frame.views.front().shapes.view.axes;
    sky.prepare(frame.sky, device.caps);
    environment.bind(frame.environment.map);
    if (!frame.poses.empty()) poses.write(Unit::Poses, frame.poses, "the poses");
    lampShadows.draw(device, frame.lampShadows);
    int drawCalls = 0;
    for (std::size_t index = 0; index < frame.views.size(); ++index) {
        drawCalls += drawView(frame, index);
        picture.bind(frame.size);
        overlay.drawAbove(index, frame, device);
    }
    restoreState();
    return drawCalls;
}

void FrameRenderer::finish() const { glFinish(); }

} // namespace deuce::detail
