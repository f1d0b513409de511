// One batch's material; ShapePainter fills it.

uniform vec4 material[5];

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

// The mip level for a ball of that radius in pixels. Whole levels halve the texels read, and take over where a ball
// is too small to show the step from one to the next.
float ballLevel(float pixels) {
    float level = log2(1.2 * TEXELS_A_RADIAN / pixels);
    return mix(round(level), level, clamp(pixels / 8.0 - 1.5, 0.0, 1.0));
}
