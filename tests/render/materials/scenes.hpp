#pragma once

#include "render/renderer/pictures.hpp"

namespace deuce::test {

inline constexpr Color grey{0.5, 0.5, 0.5};

/// One unit is one pixel, and the origin is the picture's centre. The background is black.
inline Scene pixelScene() {
    Scene scene;
    scene.setBackground(black);
    scene.camera().setLens({.orthographicHeight = view.height});
    scene.camera().setPosition({0, 0, -500});
    return scene;
}

/// A pixelScene whose only light is a sun of intensity 1 that travels along `direction`.
inline Scene sunlitScene(glm::vec3 direction) {
    Scene scene = pixelScene();
    scene.setAmbient(black);
    scene.root().add<DirectionalLight>("sun", {.intensity = 1, .direction = direction});
    return scene;
}

/// A pixelScene whose only light is its environment.
inline Scene sunlessScene() {
    Scene scene = pixelScene();
    scene.root().add<DirectionalLight>({.intensity = 0});
    return scene;
}

/// A white floor of 10 by 10, seen from above, with no ambient light.
inline Scene darkRoom() {
    Scene scene;
    scene.setAmbient(black);
    scene.setBackground(blue);
    scene.root().add<Plane3D>("floor", {.width = 10, .height = 10, .alignment = Alignment::ZX});
    scene.camera().setPosition({0, 8, 0});
    scene.camera().lookAt({0, 0, 0});
    return scene;
}

inline Plane3D addPane(const Scene& scene, const Material& material, float z = 0, double width = 80) {
    const Plane3D pane = scene.root().add<Plane3D>({.width = width, .height = width, .material = material});
    pane.setPosition({0, 0, z});
    return pane;
}

inline Bitmap plain(Color color) {
    return drawn({1, 1}, [&](int, int) { return color; });
}

inline Bitmap twoRows(Color top, Color bottom) {
    return drawn({64, 64}, [&](int, int y) { return y < 32 ? top : bottom; });
}

inline glm::u8vec4 middleOf(const Bitmap& picture) { return picture.pixel(picture.width() / 2, picture.height() / 2); }

} // namespace deuce::test
