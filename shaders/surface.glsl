// From a surface's own colour to the pixel's: maps, the user's shader, holes, light, tone mapping and fog.

#include "coverage.glsl"
#include "fragment.glsl"
#include "tone_mapping.glsl"
#ifdef HAS_MAPS
#include "maps.glsl"
#endif
#if defined(LIT) && !defined(LIT_BY_FACE) || defined(POINT)
#include "light.glsl"
#endif
#if defined(PHYSICAL)
#include "physical.glsl"
#elif defined(LIT) && !defined(LIT_BY_FACE)
#include "blinn_phong.glsl"
#endif
#ifdef GLASS
#include "glass.glsl"
#endif

uniform samplerCube sky;

#ifdef USER_SURFACE
void applyUserShader(inout Fragment fragment) {
    Surface own = Surface(vec4(fragment.color.rgb / max(fragment.color.a, 1e-6), fragment.color.a), viewAxes * fragment.normal,
                          fragment.emissive, fragment.metallic, fragment.roughness, fragment.uv,
                          eye + viewAxes * fragment.point, fragment.localPosition);
    user0surface(own);
#if defined(ALPHA_TESTED) || defined(CUT_OUT) || defined(DITHERED) || defined(BLENDED)
    float alpha = bitmapColor(clamp(own.color, 0.0, 1.0)).a;
#else
    float alpha = 1.0;
#endif
    if (alpha != fragment.color.a) fragment.minified = 0.0;
    fragment.color = vec4(max(own.color.rgb, 0.0), 1.0) * alpha;
    fragment.normal = safeNormalize(own.normal * viewAxes);
    fragment.emissive = max(own.emissive, 0.0);
    fragment.metallic = clamp(own.metallic, 0.0, 1.0);
    fragment.roughness = clamp(own.roughness, 0.0, 1.0);
}
#endif

#ifdef DITHERED
// In a shadow map, a shape fills its share of each 3x3 texels, which the shadow filters average exactly. A hex digit
// here is a texel's place in the order of filling. These six orders were searched for so that their gaps overlap as
// independent ones would, which makes the shadows of stacked shapes multiply.
const ivec3 DITHER_ROWS[6] = ivec3[](ivec3(0x840, 0x273, 0x516), ivec3(0x651, 0x324, 0x780), ivec3(0x864, 0x127, 0x035),
                                     ivec3(0x270, 0x514, 0x638), ivec3(0x318, 0x026, 0x745), ivec3(0x084, 0x176, 0x532));

float ditherRank() {
    ivec2 cell = ivec2(gl_FragCoord.xy) % 3;
    return float(DITHER_ROWS[ditherIndex % 6][cell.y] >> 4 * cell.x & 15);
}
#endif

void cutHoles(inout Fragment fragment) {
    float share = fragment.color.a;
#ifdef ALPHA_TESTED
    DISCARD_IF(share < alphaRange.x || share >= alphaRange.y);
#endif
#ifdef CUT_OUT
    share = mix(step(alphaRange.x, share), fragment.solidShare, fragment.minified);
    fragment.color /= max(fragment.color.a, 1e-6);
#endif
#if defined(DITHERED)
    DISCARD_IF(share * shadowOpacity * 9.0 < ditherRank() + 0.5);
#elif defined(CUT_OUT)
    coverShare(share);
#endif
}

// `color` is premultiplied.
vec4 fogged(vec4 color, vec3 point, vec3 transmittance) {
#ifdef FOG
    float thickness = clamp((distanceFromEye(point) - fogStart) * inverseFogLength, 0.0, 1.0);
    color.rgb = mix(color.rgb, fogColor * color.a * (1.0 - transmittance), thickness);
#endif
    return color;
}

#ifdef PHYSICAL
vec4 shadedColor(Fragment fragment) {
    Radiance radiance = shadePhysical(fragment);
    float alpha = fragment.color.a;
    vec4 color = vec4(toneMapped(radiance.light), 1.0) * alpha;
#ifdef BLENDED
    // A faint shape keeps its highlights, until it has all but vanished.
    vec3 highlight = min(toneMapped(radiance.highlight), 1.0) * (min(10.0 * alpha, 1.0) - alpha);
    color += vec4(highlight, max(highlight.r, max(highlight.g, highlight.b)));
#endif
    color = fogged(color, fragment.point, radiance.transmittance);
#ifdef GLASS
    // What is behind has had its tone mapping and its fog.
    vec4 behind = seenThrough(fragment);
    color.rgb += behind.rgb * radiance.transmittance * alpha;
    float clear = dot(radiance.transmittance, vec3(1.0 / 3.0)) * (1.0 - behind.a);
    color.a = max(color.a - alpha * clear, min(max(color.r, max(color.g, color.b)), color.a));
#endif
    return color;
}
#else
vec4 shadedColor(Fragment fragment) {
    vec4 color = fragment.color;
#if defined(LIT) && !defined(LIT_BY_FACE)
    color.rgb = shadeBlinnPhong(color, fragment.point, fragment.normal, fragment.shapeNormal, fragment.occlusion);
#endif
#ifdef REFLECTS
#ifdef SKY
    vec3 mirrored = texture(sky, toSky * reflect(-towardEye(fragment.point), fragment.normal)).rgb;
#else
    vec3 mirrored = background;
#endif
    color.rgb = mix(color.rgb, mirrored * color.a, reflection);
#endif
#ifdef EMISSIVE
    color.rgb += fragment.emissive * color.a;
#endif
#if defined(EXPOSED) || defined(TONE_MAPPED)
    color.rgb = toneMapped(color.rgb / max(color.a, 1e-6)) * color.a;
#endif
    return fogged(color, fragment.point, vec3(0.0));
}
#endif

void shade(Fragment fragment) {
    fragment.shapeNormal = fragment.normal;
    fragment.clearcoatNormal = fragment.normal;
#ifdef HAS_MAPS
    applyMaps(fragment);
#endif
#ifdef USER_SURFACE
    applyUserShader(fragment);
#endif
    cutHoles(fragment);
    finishFragment(shadedColor(fragment));
}
