// How much of the first sun reaches a point.

uniform sampler2DArrayShadow shadowMap;

// Its derivatives are given, as implicit ones are undefined in a branch or after a discard.
float readShadowMap(vec4 place) { return textureGrad(shadowMap, place, vec2(0.0), vec2(0.0)); }

// Layer 1 is a finer map of the part near the camera. It serves a sphere that lies well inside it.
bool isOnFineCascade(vec3 centre, float radius) {
#ifdef FINE_CASCADE
    vec2 onFine = (cascades[1].fromView * vec4(centre, 1.0)).xy;
    vec2 room = min(onFine, cascades[1].size - onFine);
    return min(room.x, room.y) > 8.0 + radius / cascades[1].texelLength;
#else
    return false;
#endif
}

// A cascade in the four vectors that ball_point.vert hands on: three rows of its matrix, and then its size, its texel's
// length (negative for the fine one) and the texture's inverse width.
mat4 packedCascade(vec3 centre, float radius) {
    bool fine = isOnFineCascade(centre, radius);
    mat4 rows = transpose(fine ? cascades[1].fromView : cascades[0].fromView);
    rows[3].xyz = fine ? vec3(cascades[1].size, -cascades[1].texelLength) : vec3(cascades[0].size, cascades[0].texelLength);
    rows[3].w = cascades[0].inverseWidth;
    return rows;
}

#if defined(FRAGMENT) && defined(POINT) && !defined(TINY_POINT)
flat in mat4 copiedCascade;
#define CASCADE_AT(point) copiedCascade
#else
#define CASCADE_AT(point) packedCascade(point, 0.0)
#endif

float sunlight(vec3 point, vec3 normal) {
    mat4 cascade = CASCADE_AT(point);
    mat4 toMap = transpose(cascade);
    vec2 size = cascade[3].xy;
    float texelLength = abs(cascade[3].z);
    bool fine = cascade[3].z < 0.0;

    // The point is lifted by as much as its surface can rise over one texel, and each read follows the surface's
    // slope, so a surface never shadows itself.
    vec3 mappedNormal = mat3(toMap) * normal;
    vec2 lean = mappedNormal.xy * texelLength;
    vec3 mapped = (toMap * vec4(point + normal * texelLength * (0.3 + abs(lean.x) + abs(lean.y)), 1.0)).xyz;
    float facing = -dot(normal, SUN_DIRECTION(0));
    vec2 inside = min(mapped.xy, size - mapped.xy);
    float strength = clamp((min(inside.x, inside.y) - 3.0) / 3.0, 0.0, 1.0);
    if (strength == 0.0 || facing <= 1e-4) return 1.0;
#ifdef BILINEAR_SHADOWS
    return mix(1.0, readShadowMap(vec4(mapped.xy * cascade[3].w, 0.0, min(mapped.z, 1.0))), strength);
#else
    vec2 slope = -lean * texelLength * mappedNormal.z / (facing * facing);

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
            light += weights[x].x * weights[y].y * readShadowMap(vec4(at * cascade[3].w, float(fine), depth));
        }
    }
    return mix(1.0, light / 81.0, strength);
#endif
}
