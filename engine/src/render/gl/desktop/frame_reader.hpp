#pragma once

#include "render/gl/gl_object.hpp"

#include <deuce/base/values.hpp>

#include <array>
#include <vector>

namespace deuce::detail {

/// Reads pictures back one frame late, so that the GPU never has to be waited for. Needs a current context.
class FrameReader {
public:
    explicit FrameReader(Size size);

    /// Starts to copy the bound GL_READ_FRAMEBUFFER. At most two copies may be waiting.
    void start();
    [[nodiscard]] std::size_t waiting() const { return started - taken; }
    /// The oldest copy: four bytes a pixel, bottom row first.
    std::vector<std::uint8_t> take();

private:
    Size size;
    std::size_t bytes;
    std::array<GlBuffer, 2> buffers;
    std::size_t started = 0;
    std::size_t taken = 0;
};

} // namespace deuce::detail
