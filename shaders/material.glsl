// One batch's material; DrawUniforms fills it.

uniform sampler2D bitmap;
uniform mat3x2 bitmapTransform;
uniform float texelsPerRadian; // Of the bitmap, on a ball.
uniform vec3 emissiveLight;
uniform float reflection;
uniform float specular;
uniform float gloss;
uniform vec4 overrideColor; // Of an outline or a back face: linear and premultiplied.
uniform vec2 alphaRange;    // The alphas that are drawn: from x, and up to but not including y.
uniform float pixelWidth;   // Of an outline or a line.
uniform float handedness;   // -1 for mirrored nodes.

uniform float bitmapUvSet;  // 0 or 1.
uniform float shadowOpacity; // Under 1 for glass.
uniform int ditherIndex;     // Differs between see-through shapes in a shadow map.
uniform float metallicFactor;
uniform float roughnessFactor;
uniform float transmissionFactor;
uniform float ior;
uniform float clearcoatFactor;
uniform float clearcoatRoughnessFactor;
uniform float normalScale;
uniform float clearcoatNormalScale;
uniform float occlusionStrength;
uniform vec3 geometryHalfExtent;

struct Mapping {
    mat3x2 transform;
    float uvSet;
};

#if defined(HAS_MAPS) || defined(USER_SURFACE)
#define NEEDS_UV
#endif
#if defined(NORMAL_MAP) || defined(CLEARCOAT_NORMAL_MAP)
#define NEEDS_TANGENTS
#endif

// A texel of the bitmap, as a premultiplied colour.
vec4 bitmapColor(vec4 texel) {
#ifdef IGNORES_ALPHA
    texel.a = 1.0;
#endif
    return texel;
}

vec2 bitmapUv(vec2 uv) {
#ifdef UV_TRANSFORM
    return bitmapTransform * vec3(uv, 1.0);
#else
    return uv;
#endif
}

#ifdef VERTEX_COLORS
#define SURFACE_COLOR smooth
#else
#define SURFACE_COLOR flat
#endif
