// Casts the pixel's ray at a true sphere.

#include "user_shader.glsl"
#include "pass.glsl"
#include "material.glsl"
#include "ball_bitmap.glsl"
#include "surface.glsl"

flat in vec4 ball;
flat in vec4 ballColor;

// In ball space it is the unit sphere. A point impostor is round, so there that is view space scaled.
#ifdef POINT
flat in vec4 ballRotation;
vec3 toBallSpace(vec3 direction) { return direction * ball.w; }
vec3 normalAt(vec3 point) { return point; }
vec3 onBitmap(vec3 point) { return unrotated(point, ballRotation); }
vec3 fromBitmap(vec3 direction) { return unrotated(direction, vec4(-ballRotation.xyz, ballRotation.w)); }
#else
flat in mat3 toBall;
vec3 toBallSpace(vec3 direction) { return toBall * direction; }
vec3 normalAt(vec3 point) { return safeNormalize(point * toBall / ball.w); }
vec3 onBitmap(vec3 point) { return point; }
vec3 fromBitmap(vec3 direction) { return inverse(toBall / ball.w) * direction; }
#endif
#ifdef USER_SURFACE
flat in vec3 ballSize;
#endif

#ifdef NEEDS_UV
vec3 hitPoint; // On the unit sphere, in the ball's own space.
vec2 hitUv;
float radiusInPixels;
#endif

#ifdef HAS_MAPS
vec4 readMap(sampler2D map, Mapping mapping) {
    vec2 texels = vec2(textureSize(map, 0)) * vec2(0.5 * length(mapping.transform[0]), length(mapping.transform[1]));
    float level = log2(1.2 / PI * max(texels.x, texels.y) / radiusInPixels + 1e-6);
    return textureLod(map, mapping.transform * vec3(hitUv, 1.0), level);
}
#endif

#ifdef NEEDS_TANGENTS
mat2x3 mapAxes(Mapping mapping, vec3 normal) {
    vec3 east = safeNormalize(vec3(-hitPoint.z, 0.0, hitPoint.x));
    return axesFromSteps(mat2x3(fromBitmap(east), fromBitmap(cross(hitPoint, east))), mat2(mapping.transform), normal);
}
#endif

// The samples of this pixel that the ball covers, a bit each. `closest` is where the ray passes closest to the centre.
int coverage(vec3 closest, vec3 direction, float depth) {
    vec3 right = toBallSpace(vec3(pixelLength(depth), 0.0, 0.0));
    vec3 up = toBallSpace(vec3(0.0, pixelLength(depth), 0.0));
    right -= direction * dot(right, direction);
    up -= direction * dot(up, direction);
    int covered = 0;
    for (int index = 0; index < SAMPLES; ++index) {
        vec3 shifted = closest + right * sampleOffsets[index].x + up * sampleOffsets[index].y;
        covered |= dot(shifted, shifted) < 1.0 ? 1 << index : 0;
    }
    return covered;
}

void main() {
    // The ray is followed from the depth of the centre, not from the eye, which keeps precision far away.
    vec2 across = (gl_FragCoord.xy - viewCentre) * inverseFocalLength;
#ifdef ORTHOGRAPHIC
    vec3 ray = vec3(0.0, 0.0, 1.0);
#else
    vec3 ray = vec3(across, 1.0);
#endif
    vec3 start = toBallSpace(vec3(across * clipW(ball.z) - ball.xy, 0.0));
    vec3 direction = toBallSpace(ray);
    float depthPerUnit = inversesqrt(dot(direction, direction));
    direction *= depthPerUnit;
    float toClosest = -dot(start, direction);
    vec3 closest = start + direction * toClosest;
    float closestDepth = ball.z + toClosest * depthPerUnit;
    float gap = 1.0 - dot(closest, closest);
#if SAMPLES > 1
    coveredSamples = coverage(closest, direction, closestDepth);
    DISCARD_IF(coveredSamples == 0);
#ifdef PHYSICAL
    // The outline itself is a mirror, and would sparkle. So a pixel on it is shaded where its covered part is.
    float rim = max(1.0 - 0.4 * pixelLength(closestDepth) * ball.w, 0.5);
    closest *= rim * inversesqrt(max(1.0 - gap, rim * rim));
    gap = max(gap, 1.0 - rim * rim);
#else
    closest *= inversesqrt(max(1.0 - gap, 1.0));
#endif
#else
    DISCARD_IF(gap <= 0.0);
#endif

    float halfChord = sqrt(max(gap, 0.0));
#if defined(HIDES_FRONT)
    float side = -1.0;
#elif defined(SHOWS_BACK) && !defined(POINT)
    float side = closestDepth - halfChord * depthPerUnit < nearPlane ? -1.0 : 1.0;
#else
    float side = 1.0;
#endif
    float depth = closestDepth - side * halfChord * depthPerUnit;
    vec3 point = closest - side * halfChord * direction;
#ifndef DISC // Where a ball is a few texels of a shadow map, the depth of its centre will do.
    gl_FragDepth = windowDepth(depth);
#endif

#ifdef POINT
    vec4 color = vec4(ballColor.rgb, 1.0);
    float level = ballColor.a;
    tinyPointSunlight = ballColor.a;
#else
    DISCARD_IF(depth < nearPlane || depth > farPlane);
    vec4 color = ballColor;
    // While it is small enough to be a point it takes the same level, so that nothing changes as it stops being one.
    float large = clamp(2.0 - 128.0 * pixelLength(ball.z) * ball.w, 0.0, 1.0);
    float level = ballLevel(1.0 / (pixelLength(mix(ball.z, depth, large)) * ball.w));
#endif
    Fragment fragment = newFragment(color, vec3(across * clipW(depth), depth));
    fragment.normal = normalAt(point) * side;
    fragment.side = side;
    fragment.normalSpread = pixelLength(depth) * ball.w;
#if defined(TEXTURED) && !defined(TINY_POINT)
    vec4 texel = ballTexel(onBitmap(point), level);
#ifdef CUT_OUT
    setCutOutTexel(fragment, texel, level);
#endif
    fragment.color *= texel;
#endif
#ifdef NEEDS_UV
    hitPoint = onBitmap(point);
    hitUv = ballUv(hitPoint);
    radiusInPixels = 1.0 / fragment.normalSpread;
#endif
#ifdef USER_SURFACE
    fragment.uv = hitUv;
    fragment.localPosition = hitPoint * ballSize;
#endif
#ifdef LENS_GLASS
    fragment.lensCentre = ball.xyz;
    fragment.toLens = toBall;
#endif
    shade(fragment);
}
