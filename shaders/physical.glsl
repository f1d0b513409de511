// Physically based shading: Appendix B of glTF 2.0, with its extensions for clearcoat, transmission and ior.

#include "environment.glsl"

// None of it is premultiplied.
struct Radiance {
    vec3 light;
    vec3 highlight;     // The part of that light which is the lights' own reflections.
    vec3 transmittance; // The share of what is behind that shows.
};

float schlick(float cosine) {
    float rest = clamp(1.0 - cosine, 0.0, 1.0);
    return rest * rest * rest * rest * rest;
}

// GGX's distribution times Smith's visibility and the cosine. A light's energy stands for an irradiance of pi.
float specularLobe(vec3 normal, vec3 toEye, vec3 toLight, vec3 halfway, float roughness, float normalSpread) {
    // A light is a point, so a highlight narrower than a pixel would be missed.
    float alpha = clamp(max(roughness * roughness, 0.5 * normalSpread), 0.002, 1.0);
    float squared = alpha * alpha;
    vec2 cosines = vec2(max(dot(normal, toLight), 0.0), abs(dot(normal, toEye)));
    // The sine is taken by a cross product, since 1 less the squared cosine loses a sharp highlight to rounding.
    vec3 across = cross(normal, halfway);
    float peak = alpha / mix(squared, 1.0, dot(across, across));
    vec2 masking = cosines + sqrt(squared + (1.0 - squared) * cosines * cosines);
    return peak * peak * cosines.x / (masking.x * masking.y);
}

struct Layers {
    vec3 toEye;
    vec3 base;
    float dielectricF0;
    float coat; // The share of light that the clearcoat reflects.
};

void addLight(Incident incident, Fragment fragment, Layers layers, inout Radiance radiance) {
    vec3 halfway = safeNormalize(incident.toLight + layers.toEye);
    float grazing = schlick(dot(layers.toEye, halfway));
    float dielectric = mix(layers.dielectricF0, 1.0, grazing);
    vec3 fresnel = mix(vec3(dielectric), mix(layers.base, vec3(1.0), grazing), fragment.metallic);
    vec3 highlight = fresnel * specularLobe(fragment.normal, layers.toEye, incident.toLight, halfway, fragment.roughness, fragment.normalSpread);
    float diffuse = (1.0 - dielectric) * (1.0 - fragment.metallic) * (1.0 - fragment.transmission) * max(dot(fragment.normal, incident.toLight), 0.0);
#ifdef CLEARCOAT
    float coatLobe = specularLobe(fragment.clearcoatNormal, layers.toEye, incident.toLight, halfway, fragment.clearcoatRoughness, fragment.normalSpread);
    highlight = mix(highlight, vec3(coatLobe), layers.coat);
#endif
    radiance.highlight += incident.energy * highlight;
    radiance.light += incident.energy * layers.base * diffuse * (1.0 - layers.coat);
}

// What a surface reflects of light that bounces more than once between its microfacets, after Fdez-Aguera (2019).
// With it, rough metal keeps its energy.
vec3 multipleScattering(vec3 f0, vec2 sums) {
    float lost = 1.0 - sums.x - sums.y;
    vec3 meanFresnel = mix(f0, vec3(1.0), 1.0 / 21.0);
    return (f0 * sums.x + sums.y) * meanFresnel * lost / (1.0 - meanFresnel * lost);
}

Radiance environmentLight(Fragment fragment, Layers layers) {
    vec2 sums = splitSum(abs(dot(fragment.normal, layers.toEye)), fragment.roughness);
    // The dielectric and the metal are mixed last, as in Appendix B. Mixing their F0s would lose light.
    float dielectricSingle = layers.dielectricF0 * sums.x + sums.y;
    vec3 dielectricMultiple = multipleScattering(vec3(layers.dielectricF0), sums);
    vec3 single = mix(vec3(dielectricSingle), layers.base * sums.x + sums.y, fragment.metallic);
    vec3 multiple = mix(dielectricMultiple, multipleScattering(layers.base, sums), fragment.metallic);
    vec3 entering = layers.base * (1.0 - fragment.metallic) * max(1.0 - dielectricSingle - dielectricMultiple, 0.0);
    vec3 light = single * reflectedEnvironment(layers.toEye, fragment.normal, fragment.roughness, fragment.normalSpread) +
                 (multiple + entering * (1.0 - fragment.transmission)) * diffuseEnvironment(fragment.normal);
#ifdef CLEARCOAT
    vec3 coatLight = reflectedEnvironment(layers.toEye, fragment.clearcoatNormal, fragment.clearcoatRoughness, fragment.normalSpread);
    light = mix(light, coatLight, layers.coat);
#endif
    return Radiance(light * fragment.occlusion, vec3(0.0), entering * fragment.transmission * (1.0 - layers.coat));
}

Radiance shadePhysical(Fragment fragment) {
    float root = (ior - 1.0) / (ior + 1.0);
    Layers layers = Layers(towardEye(fragment.point), fragment.color.rgb / max(fragment.color.a, 1e-6), root * root, 0.0);
#ifdef CLEARCOAT
    layers.coat = fragment.clearcoat * mix(0.04, 1.0, schlick(abs(dot(fragment.clearcoatNormal, layers.toEye))));
#endif
#ifndef GLASS
    fragment.transmission = 0.0;
#endif
    Radiance radiance = environmentLight(fragment, layers);
    for (int sun = 0; sun < DIRECTIONAL_LIGHTS; ++sun) {
        addLight(sunAt(sun, fragment.point, fragment.shapeNormal), fragment, layers, radiance);
    }
    for (int lamp = DIRECTIONAL_LIGHTS; lamp < DIRECTIONAL_LIGHTS + LOCAL_LIGHTS; ++lamp) {
        addLight(lampAt(lamp, fragment.point, fragment.shapeNormal), fragment, layers, radiance);
    }
    radiance.light += radiance.highlight + fragment.emissive * (1.0 - layers.coat);
    return radiance;
}
