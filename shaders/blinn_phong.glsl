// Lambert's diffuse light and Blinn's highlight, for a material that is not physically based.

void addLight(Incident light, vec3 point, vec3 normal, inout vec3 diffuse, inout vec3 highlight) {
    float facing = max(dot(normal, light.toLight), 0.0);
#ifdef CEL_SHADED
    diffuse += light.energy * (0.4 * smoothstep(0.09, 0.11, facing) + 0.6 * smoothstep(0.59, 0.61, facing));
#else
    diffuse += light.energy * facing;
#endif
#ifdef SPECULAR
    float shine = pow(max(dot(normal, safeNormalize(light.toLight + towardEye(point))), 1e-6), gloss) * min(facing * 8.0, 1.0);
#ifdef CEL_SHADED
    shine = smoothstep(0.45, 0.55, shine);
#endif
    highlight += light.energy * shine * specular;
#endif
}

// `color` is premultiplied, as is the result.
vec3 shadeBlinnPhong(vec4 color, vec3 point, vec3 normal, vec3 shapeNormal, float occlusion) {
    vec3 diffuse = ambient * occlusion;
    vec3 highlight = vec3(0.0);
    for (int sun = 0; sun < DIRECTIONAL_LIGHTS; ++sun) {
        addLight(sunAt(sun, point, shapeNormal), point, normal, diffuse, highlight);
    }
    for (int lamp = DIRECTIONAL_LIGHTS; lamp < DIRECTIONAL_LIGHTS + LOCAL_LIGHTS; ++lamp) {
        addLight(lampAt(lamp, point, shapeNormal), point, normal, diffuse, highlight);
    }
    return color.rgb * diffuse + highlight * color.a;
}
