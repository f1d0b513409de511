#include "pass.glsl"
#include "tone_mapping.glsl"

uniform samplerCube sky;
uniform float skyTangentPerPixel;

out vec4 pixelColor;

void main() {
    vec3 ray = vec3((gl_FragCoord.xy - viewCentre) * skyTangentPerPixel, 1.0);
    pixelColor = vec4(toneMapped(texture(sky, toSky * ray).rgb), 1.0);
}
