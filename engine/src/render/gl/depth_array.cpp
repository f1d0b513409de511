#include "render/gl/depth_array.hpp"

namespace deuce::detail {

void DepthArray::reserve(int width, int layers) {
    if (width == side && layers == layerCount) return;
    constexpr GLenum array = GL_TEXTURE_2D_ARRAY;
    side = 0;
    bindTexture();
    glTexImage3D(array, 0, GL_DEPTH_COMPONENT32F, width, width, layers, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    checkMemory("a shadow map");
    glTexParameteri(array, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(array, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(array, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(array, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(array, GL_TEXTURE_COMPARE_FUNC, static_cast<GLint>(comparison));
    side = width;
    layerCount = layers;
}

void DepthArray::bindLayer(std::size_t layer, Size size) const {
    detail::bindTexture(unit, GL_TEXTURE_2D_ARRAY, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, texture, 0, static_cast<GLint>(layer));
    const GLenum noColor = GL_NONE;
    glDrawBuffers(1, &noColor);
    glReadBuffer(GL_NONE);
    glViewport(0, 0, size.width, size.height);
}

} // namespace deuce::detail
