// What every shape of one picture shares; FrameUniforms fills it. Shading is done in view space: x right, y up, z ahead.

layout(std140) uniform Frame {
    mat3 viewAxes;       // View space's axes, in the world.
    mat3 toSky;          // From view space to the sky's own.
    vec4 viewTurn;       // viewAxes, as a quaternion.
    vec4 eye;            // xyz: in the world.
    vec4 screen;         // xy: half the size in pixels; z: pixels a unit at depth 1; w: its inverse.
    vec4 depthTerms;     // Clip z = x * depth + y. Window depth = z * clip z / clip w + w.
    vec4 depthRange;     // x: near plane; y: far plane; z: the pixel ratio; w: window depth at the far plane.
    vec4 ambient;
    vec4 background;
    vec4 fogColor;
    vec4 fogRange;       // x: start; y: 1 / its length.
    mat4 toShadow[2];    // For each layer, from view space to texels and window depth.
    vec4 shadowSize[2];  // xy: texels in use; z: a texel's length; w: 1 / the texture's width.
    vec4 lightEnergy[16];    // w: 1 / range.
    vec4 lightDirection[16]; // w: the cosine at which a cone ends.
    vec4 lightPosition[16];  // w: the cosine at which a cone is full.
    vec4 sampleOffset[16];   // xy: from the pixel's centre.
};

// In a fragment shader llvmpipe fetches a uniform anew for each pixel, so ball_dot.vert hands on copies of those that
// every pixel reads. A speck has too few pixels to repay the copying.
#if defined(FRAGMENT) && defined(DOT) && !defined(SPECK)
flat in vec4 copied[5];
#define screen copied[0]
#define depthTerms copied[1]
#define ambient copied[2]
#define SUN_ENERGY(sun) (sun == 0 ? copied[3] : lightEnergy[sun])
#define SUN_DIRECTION(sun) (sun == 0 ? copied[4] : lightDirection[sun])
#else
#define SUN_ENERGY(sun) lightEnergy[sun]
#define SUN_DIRECTION(sun) lightDirection[sun]
#endif

vec3 toView(vec3 world) { return (world - eye.xyz) * viewAxes; }

float clipW(float depth) {
#ifdef ORTHOGRAPHIC
    return 1.0;
#else
    return depth;
#endif
}

vec4 toClip(vec3 point) {
    return vec4(point.xy * screen.z / screen.xy, depthTerms.x * point.z + depthTerms.y, clipW(point.z));
}

float windowDepth(float depth) { return depthTerms.z * (depthTerms.x * depth + depthTerms.y) / clipW(depth) + depthTerms.w; }

// The length of a pixel at that depth.
float pixelAt(float depth) { return clipW(depth) * screen.w; }

vec3 towardEye(vec3 point) {
#ifdef ORTHOGRAPHIC
    return vec3(0.0, 0.0, -1.0);
#else
    return -normalize(point);
#endif
}

// Zero stays zero, where normalize would give NaN.
vec3 unit(vec3 direction) { return direction * inversesqrt(max(dot(direction, direction), 1e-36)); }

vec3 toLinear(vec3 srgb) {
    return mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
}
