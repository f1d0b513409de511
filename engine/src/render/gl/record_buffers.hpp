#pragma once

#include "render/frame/records.hpp"
#include "render/gl/capabilities.hpp"
#include "render/gl/gl_object.hpp"

#include <vector>

namespace deuce::detail {

/// One draw list's two arrays of records, in GL. They are written in place where buffers can be mapped, and otherwise
/// through a copy.
class RecordBuffers {
public:
    /// Where the records are written. Both are null if the driver has no memory for them.
    struct Arrays {
        PointRecord* points = nullptr;
        ShapeRecord* shapes = nullptr;
    };

    explicit RecordBuffers(const Capabilities& caps);

    /// Returns whether they had to grow, which loses their content. Throws GraphicsError past the driver's limits.
    bool reserve(std::size_t pointCount, std::size_t shapeCount);
    /// With `discard`, the caller must write every record.
    Arrays beginWriting(bool discard);
    /// Returns whether the content survived.
    bool endWriting(const RecordRanges& written);

    /// Binds the PointRecords as vertices.
    void bindPoints() const { glBindVertexArray(pointLayout); }
    /// Binds the ShapeRecords to Unit::Records.
    void bindShapes() const;

private:
    void growPoints(std::size_t count);
    void growShapes(std::size_t count);

    const Capabilities& caps;
    std::size_t pointCapacity = 0;
    std::size_t shapeCapacity = 0;
    GlBuffer pointBuffer;
    GlBuffer shapeBuffer;
    GlVertexArray pointLayout;
    GlTexture shapeTexture;
    std::vector<PointRecord> pointCopy;
    std::vector<ShapeRecord> shapeCopy;
};

} // namespace deuce::detail
