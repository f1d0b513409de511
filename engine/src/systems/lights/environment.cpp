#include "systems/lights/environment.hpp"

#include "base/argument_check.hpp"

namespace deuce::detail {

const Environment::Settings& Environment::of(const SceneState& state) {
    static const Settings defaults;
    const auto* environment = state.findSystem<Environment>();
    return environment != nullptr ? environment->settings : defaults;
}

void Environment::setBackground(Color color) {
    ArgumentCheck("setBackground").color("the colour", color);
    settings.background = color;
}

void Environment::setAmbient(Color color) {
    ArgumentCheck("setAmbient").color("the colour", color);
    settings.ambient = color;
}

void Environment::setFog(const std::optional<Fog>& fog) {
    if (fog) {
        const ArgumentCheck check("setFog");
        check.color("color", fog->color);
        if (check.length("end", fog->end) <= check.length("start", fog->start)) {
            check.fail(message("end must be beyond start (", fog->start, "), got ", fog->end));
        }
    }
    settings.fog = fog;
}

void Environment::setPanorama(const Bitmap& panorama) {
    settings.panorama = panorama.empty() ? nullptr : std::make_shared<const Panorama>(panoramaOf(panorama));
}

void Environment::setPanorama(const std::filesystem::path& path) {
    settings.panorama = std::make_shared<const Panorama>(loadPanorama(path));
}

void Environment::setExposure(double factor) {
    ArgumentCheck("setExposure").range("the factor", factor, 0, 1e6);
    settings.exposure = factor;
}

} // namespace deuce::detail
