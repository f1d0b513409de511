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
