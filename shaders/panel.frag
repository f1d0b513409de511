// Dear ImGui blends sRGB bytes as they are.
in vec2 uv;
in vec4 color;
uniform sampler2D glyphs;
out vec4 result;

void main() { result = vec4(color.rgb, color.a * texture(glyphs, uv).r); }
