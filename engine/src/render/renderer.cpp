#include "render/renderer.hpp"

#include "base/srgb.hpp"
#include "render/gl/framebuffer.hpp"
#include "render/gl/passes/clear_pass.hpp"
#include "render/gl/passes/shadow_pass.hpp"
#include "render/gl/passes/sky_pass.hpp"
#include "render/gl/passes/solid_pass.hpp"
#include "render/gl/passes/text_pass.hpp"
#include "scene/node_access.hpp"
#include "systems/cameras/cameras.hpp"
#include "systems/lights/environment.hpp"

namespace deuce::detail {
namespace {

void resetGlState(const Driver& driver) {
    if (driver.zeroToOneDepth) glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    glEnable(GL_PROGRAM_POINT_SIZE);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

/// Leaves GL as an overlay expects to find it.
void restoreGlState(const Driver& driver) {
    if (driver.zeroToOneDepth) glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glActiveTexture(GL_TEXTURE0);
    glBindSampler(0, 0);
    glBindVertexArray(0);
}

void clearTo(Color background) {
    const glm::u8vec4 bytes = toBytes(background);
    const LinearOfByte& linear = linearOfByte();
    const glm::vec4 light = glm::vec4(linear[bytes.r], linear[bytes.g], linear[bytes.b], 1) * background.a;
    glClearColor(light.r, light.g, light.b, light.a);
    glClear(GL_COLOR_BUFFER_BIT);
}

} // namespace

struct Renderer::Parts {
    Parts(Driver driver, int samples)
        : resources(std::move(driver)), picture(std::min(samples, resources.driver.mostSamples)),
          seen(resources.driver), shadows(resources.driver) {}

    void drawShapes(SceneState& state, const Sight& sight);

    Resources resources;
    Framebuffer picture;
    StreamedList seen;
    GlBuffer uniformBuffer;
    ShadowPass shadows;
    SkyPass sky;
    TextPass text;
    int drawCalls = 0;
    bool warnedOfLights = false;
};

void Renderer::Parts::drawShapes(SceneState& state, const Sight& sight) {
    const Driver& driver = resources.driver;
    seen.update(state, sight);
    const Lighting lighting = lightingOf(state);
    if (lighting.leftOut > 0 && !std::exchange(warnedOfLights, true)) {
        warn(message("at most ", maxLights, " lights shine at once; ", lighting.leftOut, " are left out"));
    }
    FrameUniforms frame(sight, seen.list().depths(), driver.zeroToOneDepth);
    frame.setAir(state);
    frame.setLights(lighting);
    frame.setSamples(picture.sampleOffsets());
    Setting setting{.orthographic = sight.view.orthographic,
                    .fog = Environment::of(state).fog.has_value(),
                    .sky = sky.prepare(state, driver, frame),
                    .suns = lighting.directionalCount,
                    .lamps = lighting.localCount,
                    .samples = driver.sampleMasks ? static_cast<int>(picture.sampleOffsets().size()) : 1,
                    .pixelRatio = sight.pixelRatio};
    if (Environment::of(state).shadows && lighting.directionalCount > 0) {
        setting.shadowed = shadows.draw(resources, state, seen.list(), sight, lighting.lights[0].direction, frame);
    } else {
        shadows.skip();
    }

    picture.bind(sight.view.size);
    clearTo(Environment::of(state).background);
    frame.begin(uniformBuffer);
    if (setting.sky) sky.draw(resources.programs, sight.view);
    Painter painter(resources, seen, state.store.batchKeys, setting);
    drawSolid(painter);
    drawClear(painter);
    drawCalls = painter.drawCalls();
}

Renderer::Renderer(GlFunction (*load)(const char*), int samples)
    : parts(std::make_unique<Parts>(loadDriver(load), samples)) {}

Renderer::~Renderer() = default;

void Renderer::checkSize(Size size) const {
    const int limit = parts->resources.driver.widestPicture;
    if (size.width > limit || size.height > limit) {
        throw GraphicsError(message("a picture of ", size, " is past the driver's limit of ", Size{limit, limit}));
    }
}

void Renderer::draw(const Scene& scene, Size size, double blend, double pixelRatio) {
    if (size.width < 1 || size.height < 1) return;
    checkSize(size);
    SceneState& state = stateOf(scene);
    state.prepareDraw();
    const InterpolationScope interpolation(state.store, blend);
    const Driver& driver = parts->resources.driver;
    const Sight sight{.view = viewOf(state, size),
                      .pixelRatio = static_cast<float>(pixelRatio),
                      .widestDot = std::min(driver.widestPoint, 128.0F)};
    parts->resources.textures.dropUnused();
    parts->resources.meshes.dropUnused();
    resetGlState(driver);
    parts->drawShapes(state, sight);
    parts->text.draw(state, sight.view, sight.pixelRatio);
    restoreGlState(driver);
}

void Renderer::bindPicture() { parts->picture.bindResolved(); }

void Renderer::present() { parts->picture.present(); }

void Renderer::finish() { glFinish(); }

Bitmap Renderer::readPicture() { return parts->picture.read(); }

std::string Renderer::device() const { return parts->resources.driver.name; }

RenderStats Renderer::stats() const {
    const DrawList& list = parts->seen.list();
    return {parts->drawCalls, list.dotCount() + list.shapeCount(), parts->seen.bytesWritten(),
            parts->resources.textures.size(), parts->resources.meshes.size()};
}

} // namespace deuce::detail
