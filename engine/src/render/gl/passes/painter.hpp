#pragma once

#include "render/gl/meshes.hpp"
#include "render/gl/passes/coat.hpp"
#include "render/gl/passes/streamed_list.hpp"
#include "render/gl/textures.hpp"

namespace deuce::detail {

/// What a context keeps from one frame to the next.
struct Resources {
    explicit Resources(Driver loaded);

    Driver driver;
    Programs programs;
    Textures textures;
    Meshes meshes;
    SharedGeometry rectangle; ///< What a ball too large for a dot is drawn on.
};

/// Turns one list's batches into draw calls.
class Painter {
public:
    Painter(Resources& resources, const StreamedList& records, const BatchKeyTable& looks, const Setting& setting);

    /// One draw call.
    void paint(const Batch& batch, Faces faces, Cover cover);
    /// Every face that the look shows, in no order.
    void paintFaces(const Batch& batch, Cover cover);

    [[nodiscard]] const DrawList& list() const { return records.list(); }
    [[nodiscard]] const BatchKey& look(const Batch& batch) const { return looks[batch.look]; }
    [[nodiscard]] int drawCalls() const { return calls; }

private:
    void drawRecords(const Batch& batch, const Program& program, const SharedGeometry& geometry, bool asHull);

    Resources& resources;
    const StreamedList& records;
    const BatchKeyTable& looks;
    Setting setting;
    int calls = 0;
    Index unflushed = 0;
};

} // namespace deuce::detail
