// What mesh.vert and line.vert hand to mesh.frag. Points and directions are in view space.

#ifdef FRAGMENT
#define VARYING in
#else
#define VARYING out
#endif

VARYING vec3 surfacePoint;
VARYING vec3 surfaceNormal;
VARYING vec2 surfaceUv; // On the bitmap.
SURFACE_COLOR VARYING vec4 surfaceColor;
#ifdef NEAREST_TEXEL
centroid VARYING vec2 coveredUv; // The same, but never outside the triangle, as a pixel's centre may be under MSAA.
#endif
#ifdef NEEDS_UV
VARYING vec4 surfaceUvSets;
#endif
#ifdef VERTEX_TANGENTS
VARYING vec3 surfaceTangent;
VARYING vec3 surfaceBitangent;
#endif
#ifdef USER_SURFACE
VARYING vec3 surfaceLocalPosition;
#endif
#ifdef NORMAL_FOLLOWS
VARYING vec3 undisplacedPoint;
#endif
#ifdef SLAB_GLASS
flat VARYING float slabThickness;
#endif
#ifdef LENS_GLASS
flat VARYING vec3 lensCentre;
flat VARYING mat3 toLens;
#endif
