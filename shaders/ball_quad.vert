// Any ball, stretched or not, as a rectangle of the screen that covers it.

#include "pass.glsl"
#include "material.glsl"
#include "node.glsl"

layout(location = 2) in vec2 corner;
layout(location = 4) in float copy;

flat out vec4 ball;   // xyz: its centre; w: 1 / its mean radius.
flat out mat3 toBall; // From view space to where it is the unit sphere.
flat out vec4 ballColor;
#ifdef USER_SURFACE
flat out vec3 ballSize;
#endif

void main() {
    Node node = readNode(copy);
    vec3 centre = node.origin;
    float radius = length(vec3(length(node.axes[0]), length(node.axes[1]), length(node.axes[2]))) / sqrt(3.0);
    mat3 axes = node.axes / radius;
    mat3 across = cofactors(axes);
    for (int axis = 0; axis < 3; ++axis) {
        // A ball squashed flat has no inverse, so it keeps a little thickness.
        if (length(axes[axis]) < 1e-3) axes[axis] = safeNormalize(across[axis]) * 1e-3;
#ifdef OUTLINE
        axes[axis] += safeNormalize(axes[axis]) * pixelWidth * max(pixelLength(centre.z), 0.0) / radius;
#endif
    }
    ball = vec4(centre, 1.0 / radius);
    toBall = inverse(axes) / radius;
    ballColor = node.color;
#ifdef USER_SURFACE
    ballSize = node.size;
#endif

    mat3 rows = transpose(axes) * radius;
#ifdef ORTHOGRAPHIC
    vec2 middle = centre.xy;
    vec2 halfSize = vec2(length(rows[0]), length(rows[1]));
#else
    float front = centre.z - length(rows[2]);
    vec2 middle = front > 0.0 ? centre.xy / centre.z : vec2(0.0);
    vec2 halfSize = front > 0.0 ? vec2(length(rows[0] - middle.x * rows[2]), length(rows[1] - middle.y * rows[2])) / front
                             : halfViewSize * inverseFocalLength;
#endif
    vec2 pixel = middle * focalLength + (2.0 * corner - 1.0) * (halfSize * focalLength + 0.6);
    gl_Position = hideSpareCopy(vec4(clamp(pixel / halfViewSize, -1.0, 1.0), 0.5, 1.0), copy);
    if (abs(determinant(axes)) < 1e-9) gl_Position = OUT_OF_VIEW;
}
