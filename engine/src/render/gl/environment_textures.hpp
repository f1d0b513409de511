#pragma once

#include "render/gl/programs.hpp"
#include "resources/environment/environment_map.hpp"

#include <optional>

namespace deuce::detail {

/// The textures that environment.glsl reads. They are made when a physically based material is first drawn.
class EnvironmentTextures {
public:
    /// Binds them to Unit::Environment and Unit::BrdfTable, unless `map` is null.
    void bind(const std::shared_ptr<const EnvironmentMap>& map);

private:
    std::shared_ptr<const EnvironmentMap> uploaded;
    GlTexture cube;
    std::optional<GlTexture> table;
};

} // namespace deuce::detail
