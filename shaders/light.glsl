// Lambert's diffuse light and Blinn's highlight, from the suns and then the lamps.

#include "shadow.glsl"

float speckSunlight = 1.0; // Read once for the whole ball, by ball_dot.vert.

void addLight(vec3 energy, vec3 toLight, vec3 point, vec3 normal, inout vec3 diffuse, inout vec3 highlight) {
    float facing = max(dot(normal, toLight), 0.0);
#ifdef CEL_SHADED
    diffuse += energy * (0.4 * smoothstep(0.09, 0.11, facing) + 0.6 * smoothstep(0.59, 0.61, facing));
#else
    diffuse += energy * facing;
#endif
#ifdef SHINY
    float shine = pow(max(dot(normal, unit(toLight + towardEye(point))), 1e-6), GLOSS) * min(facing * 8.0, 1.0);
#ifdef CEL_SHADED
    shine = smoothstep(0.45, 0.55, shine);
#endif
    highlight += energy * shine * SPECULAR;
#endif
}

vec3 lit(vec4 color, vec3 point, vec3 normal) {
    vec3 diffuse = ambient.rgb;
    vec3 highlight = vec3(0.0);
    for (int sun = 0; sun < SUNS; ++sun) {
        vec3 energy = SUN_ENERGY(sun).rgb;
#if defined(SHADOWED) && defined(SPECK)
        if (sun == 0) energy *= speckSunlight;
#elif defined(SHADOWED)
        if (sun == 0) energy *= sunlight(point, normal);
#endif
        addLight(energy, -SUN_DIRECTION(sun).xyz, point, normal, diffuse, highlight);
    }
    for (int lamp = SUNS; lamp < SUNS + LAMPS; ++lamp) {
        vec3 toLamp = lightPosition[lamp].xyz - point;
        float fade = max(1.0 - length(toLamp) * lightEnergy[lamp].w, 0.0);
        toLamp = unit(toLamp);
        float cone = smoothstep(lightDirection[lamp].w, lightPosition[lamp].w, dot(-toLamp, lightDirection[lamp].xyz));
        addLight(lightEnergy[lamp].rgb * fade * fade * cone, toLamp, point, normal, diffuse, highlight);
    }
    return color.rgb * diffuse + highlight * color.a;
}
