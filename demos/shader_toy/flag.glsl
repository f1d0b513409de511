uniform float wind;
uniform vec3 cloth;

// How far the cloth stands out. It is held at the pole, where u is 0.
float wave(vec2 uv) {
    float phase = 11.0 * uv.x + 3.0 * uv.y - 6.0 * time;
    return wind * uv.x * (0.3 * sin(phase) + 0.07 * sin(2.3 * phase - 7.0 * uv.y));
}

void displace(inout Vertex v) {
    v.position.z += wave(v.uv);
    v.position.y += 0.25 * wave(v.uv + 0.1) - 0.5 * (1.0 - wind) * v.uv.x * v.uv.x;
}

// A tennis ball between two white bands.
void surface(inout Surface s) {
    vec2 point = s.localPosition.xy;
    float band = 1.0 - smoothstep(0.05, 0.06, abs(abs(point.y) - 0.8));
    float seam = 1.0 - smoothstep(0.025, 0.035, abs(length(vec2(abs(point.x) - 0.68, point.y)) - 0.47));
    vec3 ball = mix(vec3(0.7, 0.85, 0.05), vec3(1.0), seam);
    s.color.rgb = mix(mix(cloth, vec3(1.0), band), ball, 1.0 - smoothstep(0.54, 0.55, length(point)));
}
