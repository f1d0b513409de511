// A point of a surface, as a fragment shader finds it and as its material then changes it. All is in view space.

struct Fragment {
    vec4 color; // Linear and premultiplied.
    vec3 point;
    vec3 normal;        // On the side that is seen.
    vec3 shapeNormal;   // The same, before any map or shader bends it.
    float side;         // 1 on the front, and -1 on the back.
    float normalSpread; // How far the normal turns across the pixel, in radians.
    vec3 emissive;
    float metallic;
    float roughness;
    float occlusion;
    float transmission;
    float clearcoat;
    float clearcoatRoughness;
    vec3 clearcoatNormal;
    vec2 uv;            // For a user's shader.
    vec3 localPosition; // The same.
    float minified;     // For a cut-out: 0 where its bitmap is sharp, and 1 where texels are smaller than pixels.
    float solidShare;   // For a minified cut-out.
    float thickness;    // Of a slab of glass.
    vec3 lensCentre;    // Of a ball of glass.
    mat3 toLens;        // To where that ball is the unit sphere.
};

Fragment newFragment(vec4 color, vec3 point) {
    Fragment fragment;
    fragment.color = color;
    fragment.point = point;
    fragment.side = 1.0;
    fragment.normalSpread = 0.0;
    fragment.emissive = emissiveLight;
    fragment.metallic = metallicFactor;
    fragment.roughness = roughnessFactor;
    fragment.occlusion = 1.0;
    fragment.transmission = transmissionFactor;
    fragment.clearcoat = clearcoatFactor;
    fragment.clearcoatRoughness = clearcoatRoughnessFactor;
    fragment.minified = 0.0;
    fragment.solidShare = 0.0;
    return fragment;
}

// The smaller mip levels of a cut-out hold the share of its texels that are solid, in place of their mean alpha.
void setCutOutTexel(inout Fragment fragment, vec4 texel, float level) {
    fragment.minified = clamp(level, 0.0, 1.0);
    fragment.solidShare = texel.a * step(alphaRange.x, fragment.color.a);
}
