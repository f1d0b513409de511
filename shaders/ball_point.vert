// A small round ball, as the one point that covers it. It reads a PointRecord.

#include "pass.glsl"
#include "material.glsl"
#include "ball_bitmap.glsl"
#ifdef SHADOWED
#include "shadow.glsl"
#endif

layout(location = 0) in vec4 sphere;
layout(location = 1) in vec4 rotation;
layout(location = 2) in vec4 color;

flat out vec4 ball;      // xyz: its centre; w: 1 / its radius.
flat out vec4 ballRotation;  // In view space.
flat out vec4 ballColor; // a: the mip level, or for a tiny point, its share of sunlight.
flat out vec4 copied[5]; // pass.glsl says why.
#if defined(SHADOWED) && !defined(TINY_POINT)
flat out mat4 copiedCascade;
#endif

void main() {
    copied = vec4[](vec4(viewCentre, inverseFocalLength, 0.0), vec4(depthToClip, clipToWindow), vec4(ambient, 0.0),
                    vec4(lights[0].energy, 0.0), vec4(lights[0].direction, 0.0));
    vec3 centre = toView(sphere.xyz);
    ball = vec4(centre, 1.0 / sphere.w);
    ballRotation = vec4(viewRotation.w * rotation.xyz - rotation.w * viewRotation.xyz - cross(viewRotation.xyz, rotation.xyz),
                    dot(viewRotation, rotation));
    float pixels = sphere.w / pixelLength(centre.z);
    ballColor = vec4(toLinear(color.rgb), ballLevel(pixels));
#ifdef OVERRIDE_COLOR
    ballColor.rgb = overrideColor.rgb;
#endif
#if defined(TEXTURED) && defined(TINY_POINT)
    ballColor.rgb *= ballTexel(unrotated(towardEye(centre), ballRotation), ballColor.a).rgb;
#endif
#if defined(SHADOWED) && defined(TINY_POINT)
    ballColor.a = sunlight(centre - lights[0].direction * sphere.w, -lights[0].direction);
#elif defined(SHADOWED)
    copiedCascade = packedCascade(centre, sphere.w);
#endif

#ifndef ORTHOGRAPHIC
    // Off the axis, a ball's picture is an ellipse.
    pixels *= length(vec2(max(abs(centre.x), abs(centre.y)), centre.z)) / (centre.z - sphere.w);
#endif
    gl_PointSize = 2.0 * pixels + (SAMPLES > 1 ? 1.0 : 0.02);
    gl_Position = toClip(centre);
}
