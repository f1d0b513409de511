// Copies the picture to a canvas. Reading it decodes sRGB, and a canvas does not encode it again by itself.

uniform sampler2D bitmap;

out vec4 pixelColor;

void main() {
    vec4 light = texelFetch(bitmap, ivec2(gl_FragCoord.xy), 0);
    vec3 curve = 1.055 * pow(light.rgb, vec3(1.0 / 2.4)) - 0.055;
    pixelColor = vec4(mix(light.rgb * 12.92, curve, step(0.0031308, light.rgb)), light.a);
}
