// A small round ball, as the one point that covers it. It reads a DotRecord.

#include "frame.glsl"
#include "material.glsl"
#include "ball_bitmap.glsl"
#include "shadow.glsl"

layout(location = 0) in vec4 sphere;
layout(location = 1) in vec4 rotation;
layout(location = 2) in vec4 color;

flat out vec4 ball;      // xyz: its centre; w: 1 / its radius.
flat out vec4 ballTurn;  // In view space.
flat out vec4 ballColor; // a: the mip level, or for a speck, its share of sunlight.
flat out vec4 copied[5]; // frame.glsl says why.

void main() {
    copied = vec4[](screen, depthTerms, ambient, lightEnergy[0], lightDirection[0]);
    vec3 centre = toView(sphere.xyz);
    ball = vec4(centre, 1.0 / sphere.w);
    ballTurn = vec4(viewTurn.w * rotation.xyz - rotation.w * viewTurn.xyz - cross(viewTurn.xyz, rotation.xyz),
                    dot(viewTurn, rotation));
    float pixels = sphere.w / pixelAt(centre.z);
    ballColor = vec4(toLinear(color.rgb), ballLevel(pixels));
#ifdef PAINTED
    ballColor.rgb = PAINT.rgb;
#endif
#if defined(TEXTURED) && defined(SPECK)
    ballColor.rgb *= ballTexel(unturned(towardEye(centre), ballTurn), ballColor.a).rgb;
#endif
#if defined(SHADOWED) && defined(SPECK)
    ballColor.a = sunlight(centre - lightDirection[0].xyz * sphere.w, -lightDirection[0].xyz);
#endif

#ifndef ORTHOGRAPHIC
    // Off the axis, a ball's picture is an ellipse.
    pixels *= length(vec2(max(abs(centre.x), abs(centre.y)), centre.z)) / (centre.z - sphere.w);
#endif
    gl_PointSize = 2.0 * pixels + (SAMPLES > 1 ? 1.0 : 0.02);
    gl_Position = toClip(centre);
}
