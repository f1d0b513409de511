// From a surface's own colour to the pixel's: holes, light, reflection and fog.

#include "coverage.glsl"
#include "light.glsl"

uniform samplerCube sky;

// `color` is linear and premultiplied, as is the result.
void shade(vec4 color, vec3 point, vec3 normal) {
#ifdef ALPHA_TESTED
    DISCARD_IF(color.a < alphaRange.x || color.a >= alphaRange.y);
#endif
#ifdef CUT_OUT
    color /= color.a;
#endif
#ifdef DITHERED
    // A see-through shape fills its share of each 3x3 texels, which the shadow filter averages exactly.
    vec2 cell = mod(floor(gl_FragCoord.xy), 3.0);
    DISCARD_IF(color.a * 9.0 < mod(cell.x * 4.0 + cell.y * 3.0, 9.0) + 0.5);
#endif
#if defined(LIT) && !defined(LIT_BY_FACE)
    color.rgb = shadeBlinnPhong(color, point, normal);
#endif
#ifdef REFLECTS
#ifdef SKY
    vec3 mirrored = texture(sky, toSky * reflect(-towardEye(point), normal)).rgb;
#else
    vec3 mirrored = background;
#endif
    color.rgb = mix(color.rgb, mirrored * color.a, reflection);
#endif
#ifdef EMISSIVE
    color.rgb += emissiveLight * color.a;
#endif
#ifdef FOG
    color.rgb = mix(color.rgb, fogColor * color.a, clamp((distanceFromEye(point) - fogStart) * inverseFogLength, 0.0, 1.0));
#endif
    finishFragment(color);
}
