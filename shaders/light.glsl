// The light that reaches a point from each sun and lamp.

#ifdef SHADOWED
#include "shadow.glsl"
#endif
#if SHADOWED_LAMPS != 0
#include "lamp_shadow.glsl"
#endif

float tinyPointSunlight = 1.0; // Read once for the whole ball, by ball_point.vert.

// An energy of 1 shows a matt surface that faces it in its own colour.
struct Incident {
    vec3 energy;
    vec3 toLight;
};

// `normal` is that of the shape itself, which the shadow map holds.
Incident sunAt(int sun, vec3 point, vec3 normal) {
    vec3 energy = SUN_ENERGY(sun);
#if defined(SHADOWED) && defined(TINY_POINT)
    if (sun == 0) energy *= tinyPointSunlight;
#elif defined(SHADOWED)
    if (sun == 0) energy *= sunlight(point, normal);
#endif
    return Incident(energy, -SUN_DIRECTION(sun));
}

Incident lampAt(int lamp, vec3 point, vec3 normal) {
    vec3 toLamp = lights[lamp].position - point;
    float fade = max(1.0 - length(toLamp) * lights[lamp].inverseRange, 0.0);
    toLamp = safeNormalize(toLamp);
    vec3 offAxis = toLamp + lights[lamp].direction;
    float cone = smoothstep(-lights[lamp].outerVersine, -lights[lamp].innerVersine, -0.5 * dot(offAxis, offAxis));
#if SHADOWED_LAMPS != 0
    if ((SHADOWED_LAMPS >> lamp & 1) != 0) cone *= lamplight(lamp, point, normal);
#endif
    return Incident(lights[lamp].energy * fade * fade * cone, toLamp);
}
