uniform sampler2D source; // The glyph atlas, or an image with premultiplied alpha.
uniform bool isImage;

in vec2 inside;
flat in vec2 size;
flat in vec2 texel;
flat in vec4 ink;

out vec4 pixelColor;

// From the signed distance to a rectangle with round corners.
float solidCoverage(float radius) {
    vec2 beyond = abs(inside - size / 2.0) - size / 2.0 + radius;
    float away = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    return smoothstep(0.0, 1.0, 0.5 - away);
}

void main() {
    pixelColor = vec4(ink.rgb, 1.0) * ink.a;
    if (isImage) {
        pixelColor *= texture(source, inside / size);
        return;
    }
    float coverage = texel.x < 0.0 ? solidCoverage(texel.y) : texelFetch(source, ivec2(texel + inside), 0).r;
    // Blending in linear light would make dark letters look thin and light ones bold.
    float lightness = sqrt(dot(ink.rgb, vec3(0.2126, 0.7152, 0.0722)));
    pixelColor *= mix(1.0 - (1.0 - coverage) * (1.0 - coverage), coverage * sqrt(coverage), lightness);
}
