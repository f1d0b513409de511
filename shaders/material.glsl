// One batch's material; ShapePainter fills it.

uniform vec4 material[5];
uniform sampler2D bitmap;

#define TILING material[0].xy
#define OFFSET material[0].zw
#define EMISSIVE material[1].rgb
#define REFLECTION material[1].a
#define PAINT material[2]       // Of an outline or a back face: linear and premultiplied.
#define SPECULAR material[3].x
#define GLOSS material[3].y
#define ALPHA_KEPT material[3].zw // From, and up to but not including.
#define PIXEL_WIDTH material[4].x // Of an outline or a line.
#define TEXELS_A_RADIAN material[4].y
#define HANDEDNESS material[4].z  // -1 for mirrored nodes.

vec2 tiled(vec2 uv) {
#ifdef TILED
    return uv * TILING + OFFSET;
#else
    return uv;
#endif
}

#ifdef TINTED
#define SURFACE_COLOR smooth
#else
#define SURFACE_COLOR flat
#endif
