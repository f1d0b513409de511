// One rectangle for each glyph or panel, placed in pixels from the top left.

layout(location = 0) in vec4 rectangle; // Its corner and its size.
layout(location = 1) in vec2 firstTexel;
layout(location = 2) in vec4 color;

uniform vec2 viewSize;

out vec2 texel;
flat out vec4 ink;

void main() {
    vec2 inside = rectangle.zw * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    texel = firstTexel.x < 0.0 ? firstTexel : firstTexel + inside;
    ink = color;
    gl_Position = vec4(((rectangle.xy + inside) / viewSize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.5, 1.0);
}
