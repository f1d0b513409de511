#pragma once

#include "render/gl/gl_object.hpp"
#include "render/gl/table_texture.hpp"
#include "resources/geometry.hpp"

#include <map>
#include <optional>
#include <tuple>

namespace deuce::detail {

/// What a geometry is turned into for one kind of draw.
struct MeshForm {
    bool hull = false;  ///< With one normal at each point, so that it swells whole for an outline.
    bool edges = false; ///< As GL_LINES, for a wireframe where there is no polygon mode.
};

/// A geometry in GL buffers. A small one is stored many times in a row, as instancing tiny meshes is slow.
struct GpuMesh {
    std::weak_ptr<const Geometry> source;
    GlVertexArray layout;
    GlBuffer vertices;
    GlBuffer indices;
    std::optional<TableTexture> morphTargets;
    std::size_t indicesPerCopy = 0;
    std::size_t copies = 0;
    float blend = 1; ///< Of a line whose points are in motion.
};

/// A mesh for each geometry drawn, kept for as long as the geometry lives.
class Meshes {
public:
    /// Binds a mesh fit to draw `nodes` of `geometry`, at `blend` of the way through the latest tick.
    const GpuMesh& bind(const SharedGeometry& geometry, std::size_t nodes, MeshForm form, float blend);
    void dropUnused();
    [[nodiscard]] std::size_t size() const { return meshes.size(); }

private:
    std::map<std::tuple<const Geometry*, bool, bool>, GpuMesh> meshes;
};

} // namespace deuce::detail
