// From a surface's own colour to the pixel's: holes, light, reflection and fog.

#include "light.glsl"

uniform samplerCube sky;

out vec4 pixelColor;

// `color` is linear and premultiplied, as is the result.
void shade(vec4 color, vec3 point, vec3 normal) {
#ifdef ALPHA_TESTED
    if (color.a < ALPHA_KEPT.x || color.a >= ALPHA_KEPT.y) discard;
#endif
#ifdef CUT_OUT
    color /= color.a;
#endif
#ifdef STIPPLED
    // A see-through shape fills its share of each 3x3 texels, which the shadow filter averages exactly.
    vec2 cell = mod(floor(gl_FragCoord.xy), 3.0);
    if (color.a * 9.0 < mod(cell.x * 4.0 + cell.y * 3.0, 9.0) + 0.5) discard;
#endif
#if defined(LIT) && !defined(LIT_BY_FACE)
    color.rgb = lit(color, point, normal);
#endif
#ifdef REFLECTS
#ifdef SKY
    vec3 mirrored = texture(sky, toSky * reflect(-towardEye(point), normal)).rgb;
#else
    vec3 mirrored = background.rgb;
#endif
    color.rgb = mix(color.rgb, mirrored * color.a, REFLECTION);
#endif
#ifdef GLOWS
    color.rgb += EMISSIVE * color.a;
#endif
#ifdef FOG
    color.rgb = mix(color.rgb, fogColor.rgb * color.a, clamp((length(point) - fogRange.x) * fogRange.y, 0.0, 1.0));
#endif
    pixelColor = color;
}
