#include "render/gl/record_buffers.hpp"

#include "base/message.hpp"
#include "render/gl/extras.hpp"
#include "render/gl/programs.hpp"

#include <cstddef>

namespace deuce::detail {

namespace {

constexpr std::size_t texelsPerRecord = sizeof(ShapeRecord) / sizeof(glm::vec4);
/// The width of the 2D texture that stands in for a texture buffer; node.glsl knows it too.
constexpr std::size_t recordTextureWidth = 2048;
constexpr std::size_t recordsPerRow = recordTextureWidth / texelsPerRecord;

/// A little more than `count`, in whole rows.
std::size_t withSlack(std::size_t count) { return ((count + count / 16) / recordsPerRow + 1) * recordsPerRow; }

void allocateBuffer(GLuint buffer, std::size_t bytes) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_STREAM_DRAW);
}

} // namespace

RecordBuffers::RecordBuffers(const Capabilities& caps) : caps(caps) {
    growShapes(0);
    growPoints(0);
    glBindVertexArray(pointLayout);
    constexpr GLsizei stride = sizeof(PointRecord);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, stride, bufferOffset(offsetof(PointRecord, sphere)));
    glVertexAttribPointer(1, 4, GL_SHORT, GL_TRUE, stride, bufferOffset(offsetof(PointRecord, rotation)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, bufferOffset(offsetof(PointRecord, color)));
    for (const GLuint location : {0, 1, 2}) glEnableVertexAttribArray(location);
}

void RecordBuffers::growPoints(std::size_t count) {
    const std::size_t capacity = withSlack(count);
    pointCapacity = 0;
    allocateBuffer(pointBuffer, capacity * sizeof(PointRecord));
    checkMemory("the shapes in view");
    if (!caps.textureBuffers) pointCopy.resize(capacity);
    pointCapacity = capacity;
}

void RecordBuffers::growShapes(std::size_t count) {
    const std::size_t limit =
        caps.textureBuffers ? caps.maxBufferTexels / texelsPerRecord : caps.maxTextureSize * recordsPerRow;
    if (count > limit) throw GraphicsError(message(count, " shapes are in view, and the driver's limit is ", limit));
    const std::size_t capacity = std::min(withSlack(count), limit);
    shapeCapacity = 0;
    if (caps.textureBuffers) {
        allocateBuffer(shapeBuffer, capacity * sizeof(ShapeRecord));
    } else {
        shapeCopy.resize(capacity);
        bindShapes();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, recordTextureWidth, static_cast<GLsizei>(capacity / recordsPerRow),
                     0, GL_RGBA, GL_FLOAT, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    checkMemory("the shapes in view");
    shapeCapacity = capacity;
}

bool RecordBuffers::reserve(std::size_t pointCount, std::size_t shapeCount) {
    // After a failure the capacity is 0, so that even an empty array grows again.
    const bool pointsGrow = std::max<std::size_t>(pointCount, 1) > pointCapacity;
    const bool shapesGrow = std::max<std::size_t>(shapeCount, 1) > shapeCapacity;
    if (shapesGrow) growShapes(shapeCount);
    if (pointsGrow) growPoints(pointCount);
    return pointsGrow || shapesGrow;
}

RecordBuffers::Arrays RecordBuffers::beginWriting(bool discard) {
    if (!caps.textureBuffers) return {pointCopy.data(), shapeCopy.data()};
    glBindBuffer(GL_ARRAY_BUFFER, pointBuffer);
    auto* points = static_cast<PointRecord*>(mapArrayBuffer(pointCapacity * sizeof(PointRecord), discard));
    glBindBuffer(GL_ARRAY_BUFFER, shapeBuffer);
    auto* shapes = static_cast<ShapeRecord*>(mapArrayBuffer(shapeCapacity * sizeof(ShapeRecord), discard));
    return points != nullptr && shapes != nullptr ? Arrays{points, shapes} : Arrays{};
}

bool RecordBuffers::endWriting(const RecordRanges& written) {
    glBindBuffer(GL_ARRAY_BUFFER, pointBuffer);
    if (caps.textureBuffers) {
        const bool pointsKept = unmapArrayBuffer();
        glBindBuffer(GL_ARRAY_BUFFER, shapeBuffer);
        return unmapArrayBuffer() && pointsKept;
    }
    if (const RecordRange range = written.points; !range.empty()) {
        glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(range.begin * sizeof(PointRecord)),
                        static_cast<GLsizeiptr>((range.end - range.begin) * sizeof(PointRecord)),
                        &pointCopy[range.begin]);
    }
    if (const RecordRange range = written.shapes; !range.empty()) {
        const std::size_t firstRow = range.begin / recordsPerRow;
        const std::size_t rows = (range.end - 1) / recordsPerRow + 1 - firstRow;
        bindShapes();
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, static_cast<GLint>(firstRow), recordTextureWidth,
                        static_cast<GLsizei>(rows), GL_RGBA, GL_FLOAT, &shapeCopy[firstRow * recordsPerRow]);
    }
    return true;
}

void RecordBuffers::bindShapes() const {
    bindTexture(Unit::Records, caps.textureBuffers ? glTextureBuffer : GL_TEXTURE_2D, shapeTexture);
    if (caps.textureBuffers) attachTextureBuffer(shapeBuffer);
}

} // namespace deuce::detail
