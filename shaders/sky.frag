#include "frame.glsl"

uniform samplerCube sky;
uniform vec4 material[1]; // x: the tangent that one pixel spans.

out vec4 pixelColor;

void main() { pixelColor = vec4(texture(sky, toSky * vec3((gl_FragCoord.xy - screen.xy) * material[0].x, 1.0)).rgb, 1.0); }
