// Exposure, and then the Khronos PBR Neutral curve. Both take and give linear light.

vec3 toneMapped(vec3 light) {
#ifdef EXPOSED
    light *= exposure;
#endif
#ifdef TONE_MAPPED
    const float knee = 0.76;
    const float desaturation = 0.15;
    float darkest = min(light.r, min(light.g, light.b));
    light -= darkest < 0.08 ? darkest - darkest * darkest / 0.16 : 0.04;
    float peak = max(max(light.r, knee), max(light.g, light.b));
    float compressed = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    light = mix(vec3(compressed), light * (compressed / peak), 1.0 / (desaturation * (peak - compressed) + 1.0));
#endif
    return light;
}
