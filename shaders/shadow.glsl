// How much of the first sun reaches a point.

uniform sampler2DShadow shadowMap;

float sunlight(vec3 point, vec3 normal) {
    // The point is lifted by as much as its surface can rise over one texel, and each read follows the surface's
    // slope, so a surface never shadows itself.
    vec3 mappedNormal = mat3(toShadow) * normal;
    vec2 lean = mappedNormal.xy * shadowSize.z;
    vec3 mapped = (toShadow * vec4(point + normal * shadowSize.z * (0.3 + abs(lean.x) + abs(lean.y)), 1.0)).xyz;
    float facing = -dot(normal, lightDirection[0].xyz);
    vec2 inside = min(mapped.xy, shadowSize.xy - mapped.xy);
    float strength = clamp((min(inside.x, inside.y) - 3.0) / 3.0, 0.0, 1.0);
    if (strength == 0.0 || facing <= 1e-4) return 1.0;
    vec2 slope = -lean * shadowSize.z * mappedNormal.z / (facing * facing);

    // A tent five texels wide. Each filtered read takes two texels each way, so nine reads do the work of 36.
    vec2 corner = floor(mapped.xy - 0.5) + 0.5;
    vec2 part = mapped.xy - corner;
    vec2 weights[3] = vec2[](3.0 - 2.0 * part, vec2(5.0), 1.0 + 2.0 * part);
    vec2 offsets[3] = vec2[]((2.0 - part) / weights[0] - 2.0, (2.0 + part) / 5.0, part / weights[2] + 2.0);
    float light = 0.0;
    for (int y = 0; y < 3; ++y) {
        for (int x = 0; x < 3; ++x) {
            vec2 at = corner + vec2(offsets[x].x, offsets[y].y);
            float depth = min(mapped.z + dot(at - mapped.xy, slope), 1.0);
            light += weights[x].x * weights[y].y * textureLod(shadowMap, vec3(at * shadowSize.w, depth), 0.0);
        }
    }
    return mix(1.0, light / 81.0, strength);
}
