uniform float wind;

// Ripples of many lengths tilt the normal, and the sky's reflection does the rest.
void surface(inout Surface s) {
    vec2 slope = vec2(0.0);
    float frequency = 1.1;
    float pixel = length(fwidth(s.position));
    for (int ripple = 0; ripple < 9; ++ripple) {
        vec2 heading = vec2(cos(2.4 * float(ripple)), sin(2.4 * float(ripple)));
        float phase = frequency * dot(heading, s.position.xz + 2.0 * slope) - 1.5 * sqrt(frequency) * time;
        // A ripple that is shorter than a pixel would only flicker.
        slope += 0.06 * heading * cos(phase) / (1.0 + frequency * pixel);
        frequency *= 1.37;
    }
    s.normal = vec3(slope.x, 1.0 / (0.3 + wind), slope.y);
}
