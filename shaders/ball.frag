// Casts the pixel's ray at a true sphere.

#define FRAGMENT
#include "frame.glsl"
#include "material.glsl"
#include "ball_bitmap.glsl"
#include "surface.glsl"

flat in vec4 ball;
flat in vec4 ballColor;

// In ball space it is the unit sphere. A dot is round, so there that is view space scaled.
#ifdef DOT
flat in vec4 ballTurn;
vec3 toBallSpace(vec3 direction) { return direction * ball.w; }
vec3 normalAt(vec3 point) { return point; }
vec3 onBitmap(vec3 point) { return unturned(point, ballTurn); }
#else
flat in mat3 toBall;
vec3 toBallSpace(vec3 direction) { return toBall * direction; }
vec3 normalAt(vec3 point) { return unit(point * toBall / ball.w); }
vec3 onBitmap(vec3 point) { return point; }
#endif

// The samples of this pixel that the ball covers, a bit each. `miss` is where the ray passes closest to the centre.
int coverage(vec3 miss, vec3 heading, float depth) {
    vec3 right = toBallSpace(vec3(pixelAt(depth), 0.0, 0.0));
    vec3 up = toBallSpace(vec3(0.0, pixelAt(depth), 0.0));
    right -= heading * dot(right, heading);
    up -= heading * dot(up, heading);
    int covered = 0;
    for (int index = 0; index < SAMPLES; ++index) {
        vec3 shifted = miss + right * sampleOffset[index].x + up * sampleOffset[index].y;
        covered |= dot(shifted, shifted) < 1.0 ? 1 << index : 0;
    }
    return covered;
}

void main() {
    // The ray is followed from the depth of the centre, not from the eye, which keeps precision far away.
    vec2 across = (gl_FragCoord.xy - screen.xy) * screen.w;
#ifdef ORTHOGRAPHIC
    vec3 ray = vec3(0.0, 0.0, 1.0);
#else
    vec3 ray = vec3(across, 1.0);
#endif
    vec3 start = toBallSpace(vec3(across * clipW(ball.z) - ball.xy, 0.0));
    vec3 heading = toBallSpace(ray);
    float depthPerUnit = inversesqrt(dot(heading, heading));
    heading *= depthPerUnit;
    float toMiss = -dot(start, heading);
    vec3 miss = start + heading * toMiss;
    float missDepth = ball.z + toMiss * depthPerUnit;
    float gap = 1.0 - dot(miss, miss);
#if SAMPLES > 1
    int covered = coverage(miss, heading, missDepth);
    if (covered == 0) discard;
    gl_SampleMask[0] = covered;
    miss *= inversesqrt(max(1.0 - gap, 1.0));
#else
    if (gap <= 0.0) discard;
#endif

    float halfChord = sqrt(max(gap, 0.0));
#if defined(HIDES_FRONT)
    float side = -1.0;
#elif defined(SHOWS_BACK) && !defined(DOT)
    float side = missDepth - halfChord * depthPerUnit < depthRange.x ? -1.0 : 1.0;
#else
    float side = 1.0;
#endif
    float depth = missDepth - side * halfChord * depthPerUnit;
    vec3 point = miss - side * halfChord * heading;
    gl_FragDepth = windowDepth(depth);

#ifdef DOT
    vec4 color = vec4(ballColor.rgb, 1.0);
    float level = ballColor.a;
    speckSunlight = ballColor.a;
#else
    if (depth < depthRange.x || depth > depthRange.y) discard;
    vec4 color = ballColor;
    // While it is small enough to be a dot it takes the same level, so that nothing changes as it stops being one.
    float large = clamp(2.0 - 128.0 * pixelAt(ball.z) * ball.w, 0.0, 1.0);
    float level = ballLevel(1.0 / (pixelAt(mix(ball.z, depth, large)) * ball.w));
#endif
#if defined(TEXTURED) && !defined(SPECK)
    color *= ballTexel(onBitmap(point), level);
#endif
    shade(color, vec3(across * clipW(depth), depth), normalAt(point) * side);
}
