// Lambert's diffuse light and Blinn's highlight, from the suns and then the lamps.

#include "shadow.glsl"

float tinyPointSunlight = 1.0; // Read once for the whole ball, by ball_point.vert.

void addLight(vec3 energy, vec3 toLight, vec3 point, vec3 normal, inout vec3 diffuse, inout vec3 highlight) {
    float facing = max(dot(normal, toLight), 0.0);
#ifdef CEL_SHADED
    diffuse += energy * (0.4 * smoothstep(0.09, 0.11, facing) + 0.6 * smoothstep(0.59, 0.61, facing));
#else
    diffuse += energy * facing;
#endif
#ifdef SPECULAR
    float shine = pow(max(dot(normal, safeNormalize(toLight + towardEye(point))), 1e-6), gloss) * min(facing * 8.0, 1.0);
#ifdef CEL_SHADED
    shine = smoothstep(0.45, 0.55, shine);
#endif
    highlight += energy * shine * specular;
#endif
}

vec3 shadeBlinnPhong(vec4 color, vec3 point, vec3 normal) {
    vec3 diffuse = ambient;
    vec3 highlight = vec3(0.0);
    for (int sun = 0; sun < DIRECTIONAL_LIGHTS; ++sun) {
        vec3 energy = SUN_ENERGY(sun);
#if defined(SHADOWED) && defined(TINY_POINT)
        if (sun == 0) energy *= tinyPointSunlight;
#elif defined(SHADOWED)
        if (sun == 0) energy *= sunlight(point, normal);
#endif
        addLight(energy, -SUN_DIRECTION(sun), point, normal, diffuse, highlight);
    }
    for (int lamp = DIRECTIONAL_LIGHTS; lamp < DIRECTIONAL_LIGHTS + LOCAL_LIGHTS; ++lamp) {
        vec3 toLamp = lights[lamp].position - point;
        float fade = max(1.0 - length(toLamp) * lights[lamp].inverseRange, 0.0);
        toLamp = safeNormalize(toLamp);
        float cone = smoothstep(lights[lamp].outerCosine, lights[lamp].innerCosine, dot(-toLamp, lights[lamp].direction));
        addLight(lights[lamp].energy * fade * fade * cone, toLamp, point, normal, diffuse, highlight);
    }
    return color.rgb * diffuse + highlight * color.a;
}
