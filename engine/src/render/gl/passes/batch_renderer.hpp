#pragma once

#include "render/frame/frame.hpp"
#include "render/gl/device.hpp"
#include "render/gl/passes/draw_state.hpp"

namespace deuce::detail {

/// Turns one list's batches into draw calls.
class BatchRenderer {
public:
    BatchRenderer(Device& device, const BatchList& list, const PassState& pass);
    BatchRenderer(const BatchRenderer&) = delete;
    BatchRenderer& operator=(const BatchRenderer&) = delete;
    /// Turns off the culling and the polygon mode that it set.
    ~BatchRenderer();

    /// One draw call.
    void draw(const Batch& batch, Faces faces, DrawMode mode);
    /// Every face that the material shows, in no order.
    void drawFaces(const Batch& batch, DrawMode mode);

    /// Whether later draws read the sun's shadow map.
    void setShadowed(bool shadowed) { pass.shadowed = shadowed; }

    [[nodiscard]] const BatchList& list() const { return batches; }
    [[nodiscard]] int drawCalls() const { return calls; }

private:
    void bindMaterial(const Material& material, const DrawState& state, const ShaderProgram& program);
    void drawRecords(const Batch& batch, DrawState& state, ShaderProgram& program, MeshForm form);
    void setWireframe(bool enabled);

    Device& device;
    const BatchList& batches;
    const RecordBuffers& records;
    PassState pass;
    int calls = 0;
    std::uint32_t unflushed = 0;
    bool wireframe = false;
};

} // namespace deuce::detail
