// Dear ImGui's triangles, in pixels from the top left.
layout(location = 0) in vec2 pixel;
layout(location = 1) in vec2 cornerUv;
layout(location = 2) in vec4 cornerColor;
uniform vec2 viewSize;
out vec2 uv;
out vec4 color;

void main() {
    uv = cornerUv;
    color = cornerColor;
    gl_Position = vec4((pixel / viewSize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
