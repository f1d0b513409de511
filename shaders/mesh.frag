#include "user_shader.glsl"
#include "pass.glsl"
#include "material.glsl"
#include "mesh_varyings.glsl"
#include "surface.glsl"

#ifdef HAS_MAPS
vec2 uvSetOf(Mapping mapping) { return mix(surfaceUvSets.xy, surfaceUvSets.zw, mapping.uvSet); }

vec4 readMap(sampler2D map, Mapping mapping) { return texture(map, mapping.transform * vec3(uvSetOf(mapping), 1.0)); }
#endif

#ifdef NEEDS_TANGENTS
mat2x3 mapAxes(Mapping mapping, vec3 normal) {
#ifdef VERTEX_TANGENTS
    return mat2x3(safeNormalize(surfaceTangent), safeNormalize(surfaceBitangent));
#else
    vec2 uv = uvSetOf(mapping);
    return axesFromSteps(mat2x3(dFdx(surfacePoint), dFdy(surfacePoint)), mat2(mapping.transform) * mat2(dFdx(uv), dFdy(uv)), normal);
#endif
}
#endif

// On the side of the eye.
vec3 triangleNormal(vec3 point) { return safeNormalize(cross(safeNormalize(dFdy(point)), safeNormalize(dFdx(point)))); }

void readBitmap(inout Fragment fragment) {
#ifdef NEAREST_TEXEL
    vec4 texel = bitmapColor(textureGrad(bitmap, coveredUv, dFdx(surfaceUv), dFdy(surfaceUv)));
#else
    vec4 texel = bitmapColor(texture(bitmap, surfaceUv));
#endif
#ifdef CUT_OUT
    vec2 texels = surfaceUv * vec2(textureSize(bitmap, 0));
    setCutOutTexel(fragment, texel, log2(max(max(length(dFdx(texels)), length(dFdy(texels))), 1e-6)));
#endif
    fragment.color *= texel;
}

void main() {
    Fragment fragment = newFragment(surfaceColor, surfacePoint);
#ifdef VERTEX_COLORS
    // Under MSAA a pixel's centre may lie outside the triangle, and colours run past their range there.
    fragment.color = vec4(max(surfaceColor.rgb, 0.0), clamp(surfaceColor.a, 0.0, 1.0));
#endif
#ifdef TEXTURED
    readBitmap(fragment);
#endif
#if defined(SHOWS_BACK) && !defined(LIT_BY_FACE)
    fragment.side = gl_FrontFacing ? 1.0 : -1.0;
#endif
#ifdef FLAT_SHADED
    fragment.normal = triangleNormal(surfacePoint);
#else
    fragment.normal = safeNormalize(surfaceNormal * fragment.side);
#ifdef NORMAL_FOLLOWS
    vec3 before = triangleNormal(undisplacedPoint);
    fragment.normal = safeNormalize(fragment.normal + triangleNormal(surfacePoint) - faceforward(before, -fragment.normal, before));
#endif
#endif
#if defined(PHYSICAL) && !defined(FLAT_SHADED) && !defined(NORMAL_FOLLOWS)
    fragment.normalSpread = max(length(dFdx(fragment.normal)), length(dFdy(fragment.normal)));
#endif
#ifdef USER_SURFACE
    fragment.uv = surfaceUvSets.xy;
    fragment.localPosition = surfaceLocalPosition;
#endif
#ifdef SLAB_GLASS
    fragment.thickness = slabThickness;
#endif
#ifdef LENS_GLASS
    fragment.lensCentre = lensCentre;
    fragment.toLens = toLens;
#endif
    shade(fragment);
}
