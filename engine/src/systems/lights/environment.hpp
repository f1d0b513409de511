#pragma once

#include "resources/panorama/panorama.hpp"
#include "scene/scene_state.hpp"

#include <deuce/lights/fog.hpp>

#include <optional>

namespace deuce::detail {

/// The settings of light and air that belong to the whole scene.
class Environment final : public System {
public:
    struct Settings {
        Color background{1, 1, 1};
        Color ambient{0.6F, 0.6F, 0.6F};
        std::optional<Fog> fog;
        bool shadows = true;
        std::shared_ptr<const Panorama> panorama; ///< Null until one is set.
        bool toneMapping = false;
        double exposure = 1;
    };

    explicit Environment(SceneState& /*state*/) {}
    /// The defaults, if the scene has set nothing.
    static const Settings& of(const SceneState& state);

    void setBackground(Color color);
    void setAmbient(Color color);
    void setFog(const std::optional<Fog>& fog);
    void setShadows(bool enabled) { settings.shadows = enabled; }
    void setPanorama(const Bitmap& panorama);
    void setPanorama(const std::filesystem::path& path);
    void setToneMapping(bool enabled) { settings.toneMapping = enabled; }
    void setExposure(double factor);

private:
    Settings settings;
};

} // namespace deuce::detail
