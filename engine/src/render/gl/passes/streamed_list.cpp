#include "render/gl/passes/streamed_list.hpp"

#include "base/message.hpp"
#include "render/gl/programs.hpp"
#include "scene/scene_state.hpp"

#include <cstddef>

namespace deuce::detail {

bool StreamedList::Stream::reserve(std::size_t bytes) {
    if (bytes <= capacity) return false;
    const std::size_t wanted = (bytes + bytes / 16) / 4096 * 4096 + 4096;
    capacity = 0;
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(wanted), nullptr, GL_STREAM_DRAW);
    checkMemory("the shapes in view");
    capacity = wanted;
    return true;
}

void* StreamedList::Stream::map(std::size_t bytes, bool discard) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    const GLbitfield access = GL_MAP_WRITE_BIT | (discard ? GL_MAP_INVALIDATE_BUFFER_BIT : 0);
    return glMapBufferRange(GL_ARRAY_BUFFER, 0, static_cast<GLsizeiptr>(std::max<std::size_t>(bytes, 1)), access);
}

bool StreamedList::Stream::unmap() {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    return glUnmapBuffer(GL_ARRAY_BUFFER) == GL_TRUE;
}

StreamedList::StreamedList(const Driver& driver) : mostShapes(driver.mostBufferTexels / 4) {
    shapes.reserve(1);
    dots.reserve(1);
    glBindVertexArray(dotLayout);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(DotRecord), bufferOffset(offsetof(DotRecord, sphere)));
    glVertexAttribPointer(1, 4, GL_SHORT, GL_TRUE, sizeof(DotRecord), bufferOffset(offsetof(DotRecord, rotation)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(DotRecord), bufferOffset(offsetof(DotRecord, color)));
    for (const GLuint location : {0, 1, 2}) glEnableVertexAttribArray(location);
}

void StreamedList::update(SceneState& state, const Sight& sight) {
    drawList.update(state, sight);
    if (drawList.shapeCount() > mostShapes) {
        throw GraphicsError(
            message(drawList.shapeCount(), " shapes are in view, and the driver's limit is ", mostShapes));
    }
    const std::size_t dotBytes = drawList.dotCount() * sizeof(DotRecord);
    const std::size_t shapeBytes = drawList.shapeCount() * sizeof(ShapeRecord);
    const bool dotsGrew = dots.reserve(dotBytes);
    const bool shapesGrew = shapes.reserve(shapeBytes);
    // Discarding the old records spares a wait for the frame that still reads them, and is worth some rewriting.
    const bool discard = dotsGrew || shapesGrew || drawList.staleBytes() > drawList.bytes() / 2;
    if (discard) drawList.forgetRecords();
    written = drawList.staleBytes();
    if (written == 0) return drawList.pack(state.store, nullptr, nullptr);

    auto* dotRecords = static_cast<DotRecord*>(dots.map(dotBytes, discard));
    auto* shapeRecords = static_cast<ShapeRecord*>(shapes.map(shapeBytes, discard));
    if (dotRecords != nullptr && shapeRecords != nullptr) drawList.pack(state.store, dotRecords, shapeRecords);
    const bool dotsKept = dots.unmap();
    if (!shapes.unmap() || !dotsKept) {
        drawList.forgetRecords();
        checkMemory("the shapes in view");
    }
}

void StreamedList::bindShapes() const {
    bindTexture(Unit::Records, GL_TEXTURE_BUFFER, shapeTexture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, shapes.buffer);
}

} // namespace deuce::detail
