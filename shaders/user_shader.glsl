// The user's own GLSL, which the renderer puts in place of the marker. Its names all start with user0.

#if defined(FRAGMENT) && defined(USER_SURFACE) || !defined(FRAGMENT) && defined(DISPLACED)
struct Surface {
    vec4 color;
    vec3 normal;
    vec3 emissive;
    float metallic;
    float roughness;
    vec2 uv;
    vec3 position;
    vec3 localPosition;
};

struct Vertex {
    vec3 position;
    vec3 normal;
    vec2 uv;
};

@USER_CODE@
#endif
