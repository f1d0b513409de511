#pragma once

#include <deuce/materials/bitmap.hpp>

// glTF's older kind of material, converted to the one that the engine draws.

namespace deuce::detail {

/// All colours here are linear.
struct SpecularGlossiness {
    glm::vec3 diffuse{1};
    glm::vec3 specular{1};
    float glossiness = 1;

    bool operator==(const SpecularGlossiness&) const = default;
};

struct MetallicRoughness {
    glm::vec3 baseColor{1};
    float metallic = 0;
    float roughness = 1;
};

/// The material with the same perceived brightness of both diffuse and specular reflection.
MetallicRoughness toMetallicRoughness(const SpecularGlossiness& source);

struct MetallicRoughnessMaps {
    Bitmap baseColor;
    Bitmap metallicRoughness;
};

/// The same for each pixel, with the factors multiplied in. `diffuse` may be empty, or differ in size.
MetallicRoughnessMaps toMetallicRoughness(const SpecularGlossiness& factors, const Bitmap& diffuse,
                                          const Bitmap& specularGlossiness);

} // namespace deuce::detail
