#include "render/gl/desktop/frame_reader.hpp"

#include "base/message.hpp"

namespace deuce::detail {

FrameReader::FrameReader(Size size) : size(size), bytes(std::size_t{4} * size.width * size.height) {
    for (const GlBuffer& buffer : buffers) {
        glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer);
        glBufferData(GL_PIXEL_PACK_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_STREAM_READ);
    }
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

void FrameReader::start() {
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffers[started++ % buffers.size()]);
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

std::vector<std::uint8_t> FrameReader::take() {
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffers[taken++ % buffers.size()]);
    const auto* mapped = static_cast<const std::uint8_t*>(
        glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, static_cast<GLsizeiptr>(bytes), GL_MAP_READ_BIT));
    if (mapped == nullptr) throw GraphicsError(message("the driver has no memory to read back a frame of ", size));
    std::vector<std::uint8_t> frame(mapped, mapped + bytes);
    glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    return frame;
}

} // namespace deuce::detail
