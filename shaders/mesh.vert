#include "pass.glsl"
#include "material.glsl"
#include "light.glsl"
#include "node.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 vertexColor;
layout(location = 4) in float copy;
layout(location = 5) in vec3 faceNormal; // With EDGE_LINES.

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
    surfaceNormal = safeNormalize(cofactors(node.axes) * normal) * handedness;
    surfaceUv = bitmapUv(uv);
    surfaceColor = node.color;
#ifdef VERTEX_COLORS
    surfaceColor *= premultiplied(vertexColor);
#endif
#ifdef EDGE_LINES
    // GL culls no lines, and takes them all to face the front.
    bool isFront = dot(cofactors(node.axes) * faceNormal * handedness, towardEye(surfacePoint)) > 0.0;
#ifndef OUTLINE
    if (!isFront) surfaceNormal = -surfaceNormal;
#endif
#endif
#ifdef LIT_BY_FACE
#ifdef SHOWS_BACK
    surfaceNormal = faceforward(surfaceNormal, -towardEye(surfacePoint), surfaceNormal);
#endif
    surfaceColor.rgb = shadeBlinnPhong(surfaceColor, surfacePoint, surfaceNormal);
#endif
#ifdef OUTLINE
    // The back of a hull that is a few pixels larger shows round the shape.
    vec3 ahead = towardEye(surfacePoint);
    surfacePoint += safeNormalize(surfaceNormal - ahead * dot(surfaceNormal, ahead)) * pixelWidth * pixelLength(surfacePoint.z);
#endif
    gl_Position = hideSpareCopy(toClip(surfacePoint), copy);
#if defined(EDGE_LINES) && defined(HIDES_FRONT)
    if (isFront) gl_Position = OUT_OF_VIEW;
#elif defined(EDGE_LINES) && !defined(SHOWS_BACK)
    if (!isFront) gl_Position = OUT_OF_VIEW;
#endif
}
