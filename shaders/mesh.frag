#include "pass.glsl"
#include "material.glsl"
#include "surface.glsl"

in vec3 surfacePoint;
in vec3 surfaceNormal;
in vec2 surfaceUv;
SURFACE_COLOR in vec4 surfaceColor;

void main() {
    vec4 color = surfaceColor;
#ifdef VERTEX_COLORS
    // Under MSAA a pixel's centre may lie outside the triangle, and colours run past their range there.
    color = vec4(max(color.rgb, 0.0), clamp(color.a, 0.0, 1.0));
#endif
#ifdef TEXTURED
    color *= texture(bitmap, surfaceUv);
#endif
#ifdef FLAT_SHADED
    vec3 normal = safeNormalize(cross(safeNormalize(dFdy(surfacePoint)), safeNormalize(dFdx(surfacePoint))));
#elif defined(SHOWS_BACK) && !defined(LIT_BY_FACE)
    vec3 normal = safeNormalize(gl_FrontFacing ? surfaceNormal : -surfaceNormal);
#else
    vec3 normal = safeNormalize(surfaceNormal);
#endif
    shade(color, surfacePoint, normal);
}
