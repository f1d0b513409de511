#include "render/renderer.hpp"

#include "base/message.hpp"
#include "render/extract/frame_extractor.hpp"
#include "render/extract/node_sizes.hpp"
#include "render/extract/poses.hpp"
#include "render/gl/frame_renderer.hpp"
#include "scene/node_access.hpp"
#include "systems/deformation/deformed_shape.hpp"

#include <chrono>

namespace deuce::detail {

namespace {

/// A larger ball is drawn as a rectangle, whatever the driver allows.
constexpr float maxImpostorPointSize = 128;
constexpr std::chrono::milliseconds reloadInterval{200};

/// Packs a list's stale records straight into its GL buffers. Returns how many bytes that was.
std::size_t writeRecords(DrawList& list, const NodeStore& store, RecordBuffers& buffers) {
    // Discarding the old records spares a wait for the frame that still reads them, and is worth some rewriting.
    const bool discard = buffers.reserve(list.pointCount(), list.shapeCount()) || list.staleBytes() > list.bytes() / 2;
    if (discard) list.forgetRecords();
    const std::size_t bytes = list.staleBytes();
    if (bytes == 0) {
        list.pack(store, nullptr, nullptr);
        return 0;
    }
    const RecordRanges ranges = list.staleRanges();
    const RecordBuffers::Arrays arrays = buffers.beginWriting(discard);
    if (arrays.points != nullptr) {
        list.pack(store, arrays.points, arrays.shapes);
        packNodeSizes(list, store, arrays.shapes);
        packPoseOffsets(list, store, arrays.shapes);
    }
    if (!buffers.endWriting(ranges)) {
        list.forgetRecords();
        checkMemory("the shapes in view");
    }
    return bytes;
}

} // namespace

struct Renderer::Parts {
    Parts(GlLoader load, int samples) : gl(load, samples) { resetExtractor(); }

    void resetExtractor() { extractor.emplace(std::min(gl.device.caps.maxPointSize, maxImpostorPointSize)); }

    FrameRenderer gl;
    std::optional<FrameExtractor> extractor;
    std::uint64_t shaderReloads = 0;
    std::chrono::steady_clock::time_point nextReloadCheck;
    RenderStats stats;
    std::optional<std::chrono::milliseconds> compileBudget;
};

Renderer::Renderer(GlFunction (*load)(const char*), int samples) : parts(std::make_unique<Parts>(load, samples)) {}

Renderer::~Renderer() = default;

void Renderer::checkSize(Size size) const {
    const int limit = parts->gl.device.caps.maxPictureSize;
    if (size.width > limit || size.height > limit) {
        throw GraphicsError(message("a picture of ", size, " is past the driver's limit of ", Size{limit, limit}));
    }
}

void Renderer::draw(const Scene& scene, Size size, double blend, double pixelRatio) {
    if (size.width < 1 || size.height < 1) return;
    checkSize(size);
    // A reloaded shader may need its shapes in other queues.
    if (std::exchange(parts->shaderReloads, ShaderSource::reloadCount()) != ShaderSource::reloadCount())
        parts->resetExtractor();
    SceneState& state = stateOf(scene);
    state.prepareDraw();
    const InterpolationScope interpolation(state.store, blend);
    updateDeformations(state, static_cast<float>(blend));
    const Frame& frame = parts->extractor->extract(state, size, blend, static_cast<float>(pixelRatio));

    parts->gl.beginFrame();
    parts->gl.device.programs.limitCompiling(parts->compileBudget);
    RenderStats& stats = parts->stats;
    const std::span<DrawList* const> lists = parts->extractor->drawLists();
    for (DrawList* list : lists) {
        const std::size_t bytes = writeRecords(*list, state.store, parts->gl.device.records(list->batches().records));
        if (list == lists.front()) stats.bytesWritten = bytes;
    }
    stats.shapesDrawn = lists.front()->pointCount() + lists.front()->shapeCount();
    stats.drawCalls = parts->gl.draw(frame);
    stats.textures = parts->gl.device.textures.size();
    stats.meshes = parts->gl.device.meshes.size();
}

void Renderer::setCompileBudget(std::chrono::milliseconds budget) { parts->compileBudget = budget; }

void Renderer::bindPicture() { parts->gl.picture.bindResolved(); }

void Renderer::present() {
    parts->gl.picture.present(parts->gl.device.programs);
    const auto now = std::chrono::steady_clock::now();
    if (now < parts->nextReloadCheck) return;
    parts->nextReloadCheck = now + reloadInterval;
    parts->gl.device.programs.reloadChangedShaders();
}

void Renderer::finish() { parts->gl.finish(); }

Bitmap Renderer::readPicture() { return parts->gl.picture.read(); }

std::string Renderer::device() const { return parts->gl.device.caps.name; }

RenderStats Renderer::stats() const { return parts->stats; }

} // namespace deuce::detail
