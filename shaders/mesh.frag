#include "frame.glsl"
#include "material.glsl"
#include "surface.glsl"

in vec3 surfacePoint;
in vec3 surfaceNormal;
in vec2 surfaceUv;
in vec4 surfaceColor;

void main() {
    // Under MSAA a pixel's centre may lie outside the triangle, and colours run past their range there.
    vec4 color = clamp(surfaceColor, 0.0, 1.0);
#ifdef TEXTURED
    color *= texture(bitmap, surfaceUv);
#endif
#ifdef FLAT_SHADED
    vec3 normal = unit(cross(unit(dFdy(surfacePoint)), unit(dFdx(surfacePoint))));
#elif defined(SHOWS_BACK)
    vec3 normal = unit(gl_FrontFacing ? surfaceNormal : -surfaceNormal);
#else
    vec3 normal = unit(surfaceNormal);
#endif
    shade(color, surfacePoint, normal);
}
