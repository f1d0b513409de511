// What every shape of one pass shares; PassUniforms fills it. Shading is done in view space: x right, y up, z ahead.

struct Cascade {
    mat4 fromView;      // To texels and window depth.
    vec2 size;          // Texels in use; zero if there is no such cascade.
    float texelLength;
    float inverseWidth; // Of the texture.
};

struct Light {
    vec3 energy;
    float inverseRange;
    vec3 direction;
    float outerVersine; // 1 less the cosine of the angle at which a cone ends.
    vec3 position;
    float innerVersine; // The same for the angle within which it is full.
    int firstShadowLayer;
    int shadowFaces;    // 1 for a cone, or 6 for a cube.
    float shadowTexel;  // Its length at a distance of 1.
};

layout(std140) uniform Pass {
    mat3 viewAxes;     // View space's axes, in the world.
    mat3 toSky;        // From view space to the sky's own.
    mat3 toEnvironment; // The same for the environment map.
    mat3 billboardAxes; // The camera's axes, in this pass's view space.
    vec4 viewRotation; // viewAxes, as a quaternion.
    vec3 eye;          // In the world.
    float farWindowDepth;
    vec2 viewCentre;   // In window coordinates.
    vec2 halfViewSize; // In pixels.
    float focalLength; // Pixels a unit, at depth 1.
    float inverseFocalLength;
    float nearPlane;
    float farPlane;
    vec2 depthToClip;  // A factor and a term, which give clip z from depth.
    vec2 clipToWindow; // The same, from clip z / w to window depth.
    vec3 ambient;
    float fogStart;
    vec3 background;
    float inverseFogLength;
    vec3 fogColor;
    float exposure;
    vec3 environmentTint;
    float lampShadowTexel; // In texture coordinates.
    vec2 inversePictureSize;
    Cascade cascades[2];
    Light lights[16];       // The directional ones come first.
    mat4 toLampShadow[24];  // For each layer, from view space to texels and window depth, times w.
    vec4 sampleOffsets[16]; // xy: from the pixel's centre.
};

// In a fragment shader llvmpipe fetches a uniform anew for each pixel, so ball_point.vert hands on copies of those that
// every pixel reads. A tiny point has too few pixels to repay the copying.
#if defined(FRAGMENT) && defined(POINT) && !defined(TINY_POINT)
flat in vec4 copied[5];
#define viewCentre copied[0].xy
#define inverseFocalLength copied[0].z
#define depthToClip copied[1].xy
#define clipToWindow copied[1].zw
#define ambient copied[2].rgb
#define SUN_ENERGY(sun) (sun == 0 ? copied[3].rgb : lights[sun].energy)
#define SUN_DIRECTION(sun) (sun == 0 ? copied[4].xyz : lights[sun].direction)
#else
#define SUN_ENERGY(sun) lights[sun].energy
#define SUN_DIRECTION(sun) lights[sun].direction
#endif

const float PI = 3.14159265;

vec3 toView(vec3 world) { return (world - eye) * viewAxes; }

float clipW(float depth) {
#ifdef ORTHOGRAPHIC
    return 1.0;
#else
    return depth;
#endif
}

vec4 toClip(vec3 point) {
    return vec4(point.xy * focalLength / halfViewSize, depthToClip.x * point.z + depthToClip.y, clipW(point.z));
}

float windowDepth(float depth) { return clipToWindow.x * (depthToClip.x * depth + depthToClip.y) / clipW(depth) + clipToWindow.y; }

// The length of a pixel at that depth.
float pixelLength(float depth) { return clipW(depth) * inverseFocalLength; }

vec3 towardEye(vec3 point) {
#ifdef ORTHOGRAPHIC
    return vec3(0.0, 0.0, -1.0);
#else
    return -normalize(point);
#endif
}

// Along the ray that sees the point.
float distanceFromEye(vec3 point) {
#ifdef ORTHOGRAPHIC
    return point.z;
#else
    return length(point);
#endif
}

// Zero stays zero, where normalize would give NaN.
vec3 safeNormalize(vec3 direction) { return direction * inversesqrt(max(dot(direction, direction), 1e-36)); }

vec3 toLinear(vec3 srgb) {
    return mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
}
