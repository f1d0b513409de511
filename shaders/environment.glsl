// Light from all round, out of an EnvironmentMap.

uniform samplerCube environment;
uniform sampler2D brdfTable;

const float ROUGHEST_LEVEL = 5.0;

vec3 environmentAt(vec3 direction, float level) {
    return textureLod(environment, toEnvironment * direction, level).rgb * environmentTint;
}

vec3 diffuseEnvironment(vec3 normal) { return environmentAt(normal, ROUGHEST_LEVEL); }

vec3 reflectedEnvironment(vec3 toEye, vec3 normal, float roughness, float normalSpread) {
    // A rough lobe leans toward the normal.
    vec3 direction = mix(reflect(-toEye, normal), normal, roughness * roughness);
    // On a small, curved mirror one pixel spans many texels, of which level 0 has 163 a radian.
    float level = max(ROUGHEST_LEVEL * pow(max(roughness, 1e-6), 2.0 / 3.0), 0.55 * log2(max(163.0 * normalSpread, 1.0)));
    return environmentAt(direction, level);
}

// What a surface reflects of even light, after one bounce, is x times its F0, plus y.
vec2 splitSum(float viewCosine, float roughness) {
    return textureLod(brdfTable, (vec2(viewCosine, roughness) * 31.0 + 0.5) / 32.0, 0.0).xy;
}
