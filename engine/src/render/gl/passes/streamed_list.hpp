#pragma once

#include "render/extract/draw_list.hpp"
#include "render/gl/driver.hpp"
#include "render/gl/gl_object.hpp"

namespace deuce::detail {

/// A draw list whose records are packed straight into GL buffers.
class StreamedList {
public:
    explicit StreamedList(const Driver& driver);

    void update(SceneState& state, const Sight& sight);
    [[nodiscard]] const DrawList& list() const { return drawList; }
    [[nodiscard]] std::size_t bytesWritten() const { return written; }

    /// Binds the DotRecords as vertices.
    void bindDots() const { glBindVertexArray(dotLayout); }
    /// Binds the ShapeRecords to Unit::Records.
    void bindShapes() const;

private:
    struct Stream {
        GlBuffer buffer;
        std::size_t capacity = 0;

        /// Returns whether it had to grow, which loses its content.
        bool reserve(std::size_t bytes);
        void* map(std::size_t bytes, bool discard);
        /// Returns whether its content survived.
        bool unmap();
    };

    std::size_t mostShapes;
    DrawList drawList;
    Stream dots;
    Stream shapes;
    GlVertexArray dotLayout;
    GlTexture shapeTexture;
    std::size_t written = 0;
};

} // namespace deuce::detail
