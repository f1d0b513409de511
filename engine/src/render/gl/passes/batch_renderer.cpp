#include "render/gl/passes/batch_renderer.hpp"

#include "render/gl/extras.hpp"

#include <cstdlib>

namespace deuce::detail {

namespace {

constexpr std::uint32_t shapesPerFlush = 1000;

/// Lets a shader cover a share of a pixel's samples through its alpha. The picture keeps the greater alpha, as there
/// is no way to write 1 in its place.
void useAlphaToCoverage(bool enabled) {
    (enabled ? glEnable : glDisable)(GL_SAMPLE_ALPHA_TO_COVERAGE);
    (enabled ? glEnable : glDisable)(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ZERO);
    glBlendEquationSeparate(GL_FUNC_ADD, enabled ? GL_MAX : GL_FUNC_ADD);
}

} // namespace

BatchRenderer::BatchRenderer(Device& device, const BatchList& list, const PassState& pass)
    : device(device), batches(list), records(device.records(list.records)), pass(pass) {
    records.bindShapes();
}

BatchRenderer::~BatchRenderer() {
    setWireframe(false);
    glDisable(GL_CULL_FACE);
}

void BatchRenderer::setWireframe(bool enabled) {
    if (std::exchange(wireframe, enabled) != enabled) usePolygonLines(enabled);
}

void BatchRenderer::bindMaterial(const Material& material, const DrawState& state, const ShaderProgram& program) {
    Textures& textures = device.textures;
    if (state.bitmap != nullptr) {
        textures.bind(Unit::Bitmap, *state.bitmap, state.mapping,
                      material.opaque ? Encoding::Straight : Encoding::Premultiplied, state.alphaCutoff);
    }
    for (std::size_t index = 0; state.variant.maps >> index != 0; ++index) {
        if ((state.variant.maps >> index & 1U) == 0) continue;
        const Material::Map& map = material.*mapFields[index].map;
        const Material::Mapping mapping = map.mapping().value_or(state.mapping);
        const Encoding encoding = &map == &material.emissiveMap ? Encoding::Straight : Encoding::Data;
        textures.bind(unitAfter(Unit::FirstMap, index), map.bitmap(), mapping, encoding);
        program.setMapping(index, mapping);
    }
    if (!state.variant.userCode) return;
    const ShaderData& shader = *ShaderAccess::data(material.shader);
    program.setUserUniforms(*state.variant.userCode, shader, device.time);
    std::size_t samplers = 0;
    for (const UserUniform& uniform : state.variant.userCode->uniforms) {
        if (uniform.type != UniformType::Sampler) continue;
        const Unit unit = unitAfter(Unit::FirstUserSampler, samplers++);
        const auto value = shader.values.find(uniform.name);
        if (value == shader.values.end() || value->second.bitmap.empty()) {
            bindTexture(unit, GL_TEXTURE_2D, 0);
        } else {
            textures.bind(unit, value->second.bitmap, {.filter = state.mapping.filter}, Encoding::Straight);
        }
    }
}

void BatchRenderer::draw(const Batch& batch, Faces faces, DrawMode mode) {
    DrawState state = drawStateOf(batch, faces, mode, pass);
    if (mode == DrawMode::DitheredShadow) {
        state.uniforms.ditherIndex = std::abs(static_cast<int>(batch.first - batches.transparent.front().first));
    }
    const bool isMesh = state.variant.kind == ShaderKind::Mesh;
    const bool isWireframe = isMesh && batch.key->material.wireframe;
    const MeshForm form{.hull = isMesh && faces == Faces::Outline, .edges = isWireframe && !device.caps.polygonMode};
    state.variant.set(Feature::EdgeLines, form.edges);
    // A shadow map is kept for later frames, so it must be whole.
    const bool isShadow = mode == DrawMode::Shadow || mode == DrawMode::DitheredShadow;
    if (!isShadow && device.programs.mustWait(state.variant)) return;
    ShaderProgram& program = device.programs.use(state.variant);
    bindMaterial(batch.key->material, state, program);

    (isMesh && faces != Faces::Both ? glEnable : glDisable)(GL_CULL_FACE);
    glCullFace(faces == Faces::Front ? GL_BACK : GL_FRONT);
    glFrontFace(batch.queue == RenderQueue::Mirrored ? GL_CW : GL_CCW);
    setWireframe(isWireframe && device.caps.polygonMode);
    const bool alphaToCoverage =
        state.variant.samples > 1 && !device.caps.sampleMasks && !state.variant.has(Feature::Blended);
    if (alphaToCoverage) useAlphaToCoverage(true);

    ++calls;
    if (isPoint(batch.queue)) {
        program.setUniforms(state.uniforms);
        records.bindPoints();
        glDrawArrays(GL_POINTS, static_cast<GLint>(batch.first), static_cast<GLsizei>(batch.count));
    } else {
        drawRecords(batch, state, program, form);
    }
    if (alphaToCoverage) useAlphaToCoverage(false);
    // A software driver starts to rasterise only at a flush, and then does so while the next batch is transformed.
    unflushed += batch.count;
    if (device.caps.software && unflushed >= shapesPerFlush) {
        glFlush();
        unflushed = 0;
    }
}

void BatchRenderer::drawRecords(const Batch& batch, DrawState& state, ShaderProgram& program, MeshForm form) {
    const SharedGeometry& geometry =
        state.variant.kind == ShaderKind::BallQuad ? device.rectangle : batch.key->geometry;
    const GpuMesh& mesh = device.meshes.bind(geometry, batch.count, form, device.tickBlend);
    const std::size_t instances = (batch.count + mesh.copies - 1) / mesh.copies;
    const std::size_t copies = (batch.count + instances - 1) / instances;
    state.uniforms.firstRecord = static_cast<int>(batch.first);
    state.uniforms.recordCount = static_cast<int>(batch.count);
    state.uniforms.copiesPerInstance = static_cast<int>(copies);
    program.setUniforms(state.uniforms);
    glDrawElementsInstanced(form.edges ? GL_LINES : GL_TRIANGLES, static_cast<GLsizei>(copies * mesh.indicesPerCopy),
                            GL_UNSIGNED_INT, nullptr, static_cast<GLsizei>(instances));
}

void BatchRenderer::drawFaces(const Batch& batch, DrawMode mode) {
    const Material& material = batch.key->material;
    const bool hasOtherSide = batch.key->geometry->hasWinding() && material.back;
    draw(batch, material.twoSided && !hasOtherSide ? Faces::Both : Faces::Front, mode);
    if (hasOtherSide) draw(batch, Faces::Back, mode);
}

} // namespace deuce::detail
