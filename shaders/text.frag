uniform sampler2D atlas;

in vec2 texel; // Negative on a panel.
flat in vec4 ink;

out vec4 pixelColor;

void main() {
    float coverage = texel.x < 0.0 ? 1.0 : texelFetch(atlas, ivec2(texel), 0).r;
    // Blending in linear light would make dark letters look thin and light ones bold.
    float lightness = sqrt(dot(ink.rgb, vec3(0.2126, 0.7152, 0.0722)));
    coverage = mix(1.0 - (1.0 - coverage) * (1.0 - coverage), coverage * sqrt(coverage), lightness);
    pixelColor = vec4(ink.rgb, 1.0) * (ink.a * coverage);
}
