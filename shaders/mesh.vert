#include "frame.glsl"
#include "material.glsl"
#include "light.glsl"
#include "node.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 tint;
layout(location = 4) in float copy;

out vec3 surfacePoint;
out vec3 surfaceNormal;
out vec2 surfaceUv;
SURFACE_COLOR out vec4 surfaceColor;

void main() {
    Node node = readNode(copy);
#ifdef BILLBOARD
    node.axes = mat3(length(node.axes[0]), 0.0, 0.0, 0.0, length(node.axes[1]), 0.0, 0.0, 0.0, 1.0);
#endif
    surfacePoint = node.axes * position + node.origin;
    surfaceNormal = unit(cofactors(node.axes) * normal) * HANDEDNESS;
    surfaceUv = tiled(uv);
    surfaceColor = node.color;
#ifdef TINTED
    surfaceColor *= premultiplied(tint);
#endif
#ifdef LIT_BY_FACE
#ifdef SHOWS_BACK
    surfaceNormal = faceforward(surfaceNormal, -towardEye(surfacePoint), surfaceNormal);
#endif
    surfaceColor.rgb = lit(surfaceColor, surfacePoint, surfaceNormal);
#endif
#ifdef OUTLINE
    // The back of a hull that is a few pixels larger shows round the shape.
    vec3 ahead = towardEye(surfacePoint);
    surfacePoint += unit(surfaceNormal - ahead * dot(surfaceNormal, ahead)) * PIXEL_WIDTH * pixelAt(surfacePoint.z);
#endif
    gl_Position = unlessSpare(toClip(surfacePoint), copy);
}
