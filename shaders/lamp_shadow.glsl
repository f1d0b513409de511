// How much of a point or spot light reaches a point.

uniform sampler2DArrayShadow lampShadowMap;

// In the order +x, -x, +y, -y, +z, -z.
int cubeFace(vec3 direction) {
    vec3 size = abs(direction);
    if (size.x >= size.y && size.x >= size.z) return direction.x > 0.0 ? 0 : 1;
    if (size.y >= size.z) return direction.y > 0.0 ? 2 : 3;
    return direction.z > 0.0 ? 4 : 5;
}

float lamplight(int lamp, vec3 point, vec3 normal) {
    // The point is lifted by as much as its surface can rise within the filter, so a surface never shadows itself.
    vec3 fromLamp = point - lights[lamp].position;
    float sine = length(cross(normal, safeNormalize(fromLamp)));
    vec3 lift = normal * length(fromLamp) * lights[lamp].shadowTexel * (0.5 + 3.0 * sine);
    int layer = lights[lamp].firstShadowLayer + (lights[lamp].shadowFaces > 1 ? cubeFace(viewAxes * (fromLamp + lift)) : 0);
    vec4 mapped = toLampShadow[layer] * vec4(point + lift, 1.0);
    vec3 place = mapped.xyz / max(mapped.w, 1e-30);

    // A box three texels wide. Each filtered read takes two texels each way, so four reads do the work of 16.
    vec2 corner = floor(place.xy - 0.5) + 0.5;
    vec2 part = place.xy - corner;
    vec2 weights[2] = vec2[](2.0 - part, 1.0 + part);
    vec2 offsets[2] = vec2[](1.0 / weights[0] - 1.0, 1.0 + part / weights[1]);
    float light = 0.0;
    for (int y = 0; y < 2; ++y) {
        for (int x = 0; x < 2; ++x) {
            vec4 at = vec4((corner + vec2(offsets[x].x, offsets[y].y)) * lampShadowTexel, float(layer), clamp(place.z, 0.0, 1.0));
            light += weights[x].x * weights[y].y * textureGrad(lampShadowMap, at, vec2(0.0), vec2(0.0));
        }
    }
    return light / 9.0;
}
