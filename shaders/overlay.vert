// One rectangle for each OverlayQuad, placed in pixels from the top left.

layout(location = 0) in vec4 rectangle; // Its corner and its size.
layout(location = 1) in vec4 texelAndRight;
layout(location = 2) in vec4 color;

uniform vec2 viewSize;

out vec2 inside; // Pixels from its corner, along its own edges.
flat out vec2 size;
flat out vec2 texel;
flat out vec4 ink;

void main() {
    size = rectangle.zw;
    texel = texelAndRight.xy;
    ink = color;
    // A solid quad's smooth edge reaches past its rectangle.
    float fringe = texel.x == -1.0 ? 1.0 : 0.0;
    inside = (size + 2.0 * fringe) * vec2(gl_VertexID & 1, gl_VertexID >> 1) - fringe;
    vec2 right = texelAndRight.zw;
    vec2 pixel = rectangle.xy + inside.x * right + inside.y * vec2(-right.y, right.x);
    gl_Position = vec4((pixel / viewSize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.5, 1.0);
}
