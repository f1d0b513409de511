#include "user_shader.glsl"
#include "pass.glsl"
#include "material.glsl"
#include "mesh_varyings.glsl"
#include "node.glsl"
#ifdef LIT_BY_FACE
#include "light.glsl"
#include "blinn_phong.glsl"
#endif

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 vertexColor;
layout(location = 4) in float copy;
layout(location = 5) in vec3 faceNormal; // With EDGE_LINES.
layout(location = 6) in vec2 secondUv;   // With SECOND_UVS.
layout(location = 7) in vec4 tangent;    // With VERTEX_TANGENTS.

// In the space of the unit geometry.
struct LocalVertex {
    vec3 position;
    vec3 normal;
    vec3 tangent;
};

#include "deform.glsl"

LocalVertex localVertex(Node node) {
    LocalVertex vertex = LocalVertex(position, normal, tangent.xyz);
#ifdef MORPHED
    morphVertex(vertex, node.pose);
#endif
#ifdef SKINNED
    skinVertex(vertex, node.pose);
#endif
    return vertex;
}

#ifdef DISPLACED
void displaceVertex(inout LocalVertex vertex, inout Node node) {
    // A plane has no depth of its own, but must be free to bulge.
    for (int axis = 0; axis < 3; ++axis) {
        if (abs(node.size[axis]) > 1e-20) continue;
        node.size[axis] = 1.0;
        node.axes[axis] = safeNormalize(cofactors(node.axes)[axis]);
    }
    Vertex own = Vertex(vertex.position * node.size, safeNormalize(vertex.normal / node.size), uv);
    user0displace(own);
    vertex.position = own.position / node.size;
    vertex.normal = own.normal * node.size;
}
#endif

void passOnUvs() {
#ifdef SECOND_UVS
    vec4 sets = vec4(uv, secondUv);
    surfaceUv = bitmapUv(mix(uv, secondUv, bitmapUvSet));
#else
    vec4 sets = vec4(uv, uv);
    surfaceUv = bitmapUv(uv);
#endif
#ifdef NEAREST_TEXEL
    coveredUv = surfaceUv;
#endif
#ifdef NEEDS_UV
    surfaceUvSets = sets;
#endif
}

void passOnVolume(Node node) {
#ifdef SLAB_GLASS
    vec3 sides = 2.0 * geometryHalfExtent * vec3(length(node.axes[0]), length(node.axes[1]), length(node.axes[2]));
    slabThickness = min(sides.x, min(sides.y, sides.z));
#endif
#ifdef LENS_GLASS
    lensCentre = node.origin;
    toLens = inverse(node.axes);
#endif
}

void main() {
    Node node = readNode(copy);
#ifdef BILLBOARD
    node.axes = billboardAxes * mat3(length(node.axes[0]), 0.0, 0.0, 0.0, length(node.axes[1]), 0.0, 0.0, 0.0, 1.0);
#endif
    LocalVertex vertex = localVertex(node);
#ifdef USER_SURFACE
    surfaceLocalPosition = vertex.position * node.size;
#endif
#ifdef NORMAL_FOLLOWS
    undisplacedPoint = node.axes * vertex.position + node.origin;
#endif
#ifdef DISPLACED
    displaceVertex(vertex, node);
#endif
    surfacePoint = node.axes * vertex.position + node.origin;
    surfaceNormal = safeNormalize(cofactors(node.axes) * vertex.normal) * handedness;
#ifdef VERTEX_TANGENTS
    surfaceTangent = safeNormalize(node.axes * vertex.tangent);
    surfaceBitangent = cross(surfaceNormal, surfaceTangent) * tangent.w * handedness;
#endif
    passOnUvs();
    passOnVolume(node);
    surfaceColor = node.color;
#ifdef VERTEX_COLORS
    surfaceColor *= premultiplied(vertexColor);
#endif
#ifdef EDGE_LINES
    // GL culls no lines, and takes them all to face the front.
#if defined(SKINNED) || defined(MORPHED)
    bool isFront = dot(surfaceNormal, towardEye(surfacePoint)) > 0.0;
#else
    bool isFront = dot(cofactors(node.axes) * faceNormal * handedness, towardEye(surfacePoint)) > 0.0;
#endif
#ifndef OUTLINE
    if (!isFront) surfaceNormal = -surfaceNormal;
#endif
#endif
#ifdef LIT_BY_FACE
#ifdef SHOWS_BACK
    surfaceNormal = faceforward(surfaceNormal, -towardEye(surfacePoint), surfaceNormal);
#endif
    surfaceColor.rgb = shadeBlinnPhong(surfaceColor, surfacePoint, surfaceNormal, surfaceNormal, 1.0);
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
