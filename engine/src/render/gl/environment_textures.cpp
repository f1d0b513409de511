#include "render/gl/environment_textures.hpp"

namespace deuce::detail {

void EnvironmentTextures::bind(const std::shared_ptr<const EnvironmentMap>& map) {
    if (!map) return;
    const bool isFirst = !table;
    if (isFirst) table.emplace();
    bindTexture(Unit::BrdfTable, GL_TEXTURE_2D, *table);
    if (isFirst) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RG16F, brdfTableSide, brdfTableSide, 0, GL_RG, GL_FLOAT, brdfTable().data());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    bindTexture(Unit::Environment, GL_TEXTURE_CUBE_MAP, cube);
    if (map == uploaded) return;
    for (int level = 0; level < EnvironmentMap::levelCount; ++level) {
        const CubeMap& faces = map->levels[level];
        for (std::size_t face = 0; face < 6; ++face) {
            glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, level, GL_RGB16F, faces.side, faces.side, 0, GL_RGB,
                         GL_FLOAT, &faces.light[face * faces.side * faces.side]);
        }
    }
    checkMemory("the environment");
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MAX_LEVEL, EnvironmentMap::levelCount - 1);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    uploaded = map;
}

} // namespace deuce::detail
