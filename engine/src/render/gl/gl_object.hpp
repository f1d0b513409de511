#pragma once

#include "render/gl/gl.hpp"

#include <cstddef>
#include <cstdint>
#include <utility>

namespace deuce::detail {

enum class GlKind : std::uint8_t { Buffer, Texture, Framebuffer, Renderbuffer, VertexArray, Sampler, ShaderProgram };

GLuint makeGlObject(GlKind kind);
void deleteGlObject(GlKind kind, GLuint name);

/// The one owner of a GL name. It must die while its context is current.
template <GlKind Kind>
class GlObject {
public:
    GlObject() : name(makeGlObject(Kind)) {}
    GlObject(GlObject&& from) noexcept : name(std::exchange(from.name, 0)) {}
    GlObject& operator=(GlObject&& from) noexcept {
        std::swap(name, from.name);
        return *this;
    }
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;
    ~GlObject() {
        if (name != 0) deleteGlObject(Kind, name);
    }

    operator GLuint() const { return name; }

private:
    GLuint name;
};

using GlBuffer = GlObject<GlKind::Buffer>;
using GlTexture = GlObject<GlKind::Texture>;
using GlFramebuffer = GlObject<GlKind::Framebuffer>;
using GlRenderbuffer = GlObject<GlKind::Renderbuffer>;
using GlVertexArray = GlObject<GlKind::VertexArray>;
using GlSampler = GlObject<GlKind::Sampler>;
using GlProgram = GlObject<GlKind::ShaderProgram>;

/// A byte offset into the bound buffer, in the form that GL takes it.
inline const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

} // namespace deuce::detail
