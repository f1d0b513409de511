#include "render/gl/table_texture.hpp"

#include "base/message.hpp"
#include "render/frame/records.hpp"
#include "render/gl/capabilities.hpp"

namespace deuce::detail {

void TableTexture::write(Unit unit, std::span<const glm::vec4> texels, const char* what) {
    bind(unit);
    const auto needed = static_cast<GLsizei>(texels.size() / tableWidth);
    if (needed <= rows)
        return glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, tableWidth, needed, GL_RGBA, GL_FLOAT, texels.data());
    GLint maxRows = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &maxRows);
    if (needed > maxRows) {
        throw GraphicsError(
            message(what, " take ", texels.size(), " texels, and the driver's limit is ", maxRows * tableWidth));
    }
    rows = 0;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, tableWidth, needed, 0, GL_RGBA, GL_FLOAT, texels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    checkMemory(what);
    rows = needed;
}

} // namespace deuce::detail
