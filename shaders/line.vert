// Widens each segment of a polyline to a strip, mitred where it meets the next. mesh.frag colours it.

#include "pass.glsl"
#include "material.glsl"
#include "mesh_varyings.glsl"
#include "node.glsl"

layout(location = 0) in vec3 position; // This end of the segment.
layout(location = 1) in vec3 farEnd;
layout(location = 2) in vec2 side;     // x: 1 or -1; y: the share of the way along the line.
layout(location = 3) in vec4 vertexColor;
layout(location = 4) in float copy;
layout(location = 5) in vec3 beyond;   // The point past this end, or this end again.

// A strip lies flat on the screen, and so would cut into a surface that its line runs just above. Its depth is brought
// forward by this many half-widths, which clears a surface that is seen from 12.5 degrees or more.
const float DEPTH_BIAS = 4.5;

// The way that `along` runs on the screen at `point`.
vec2 onScreen(vec3 point, vec3 along) {
#ifndef ORTHOGRAPHIC
    along.xy -= along.z * point.xy / point.z;
#endif
    return safeNormalize(vec3(along.xy, 0.0)).xy;
}

void main() {
    Node node = readNode(copy);
    vec3 here = node.axes * position + node.origin;
    vec3 there = node.axes * farEnd + node.origin;
    vec3 incoming = node.axes * (position - beyond);
    float nearest = max(nearPlane * 1.001, there.z * 1e-4);
    if (here.z < nearest && there.z > nearest) {
        here = mix(here, there, (nearest - here.z) / (there.z - here.z));
        incoming = vec3(0.0);
    }
    vec2 along = onScreen(here, there - here);
    vec2 before = onScreen(here, incoming);
    // A mitre may reach four half-widths. Past that, at turns of over 150 degrees, the two strips simply overlap.
    vec2 mitre = dot(along, before) > -0.875 ? (along + before) / (1.0 + dot(along, before)) : along;

    surfacePoint = here;
    surfaceNormal = vec3(0.0, 0.0, -1.0);
    surfaceUv = vec2(0.5);
#ifdef USER_SURFACE
    surfaceUvSets = side.yyyy * vec4(1.0, 0.0, 1.0, 0.0);
    surfaceLocalPosition = position * node.size;
#endif
    surfaceColor = node.color * premultiplied(vertexColor);
    here.xy += vec2(-mitre.y, mitre.x) * side.x * 0.5 * pixelWidth * pixelLength(here.z);
    float depth = max(here.z - DEPTH_BIAS * 0.5 * max(pixelWidth - 1.0, 0.0) * pixelLength(here.z), min(nearest, here.z));
    if (here.z > 0.0) here = vec3(here.xy * (clipW(depth) / clipW(here.z)), depth);
    gl_Position = hideSpareCopy(toClip(here), copy);
}
