// Reads a ShapeRecord. A small mesh is stored many times over, so that each instance draws many nodes.

uniform int firstRecord;
uniform int recordCount;
uniform int copiesPerInstance;

#ifdef TEXTURE_BUFFERS
uniform samplerBuffer records;
vec4 recordTexel(int texel) { return texelFetch(records, texel); }
#else
uniform sampler2D records; // 2,048 texels wide.
vec4 recordTexel(int texel) { return texelFetch(records, ivec2(texel & 2047, texel >> 11), 0); }
#endif

const vec4 OUT_OF_VIEW = vec4(2.0, 2.0, 2.0, 1.0);

struct Node {
    mat3 axes; // From the unit geometry to view space.
    vec3 origin;
    vec4 color;
    int pose;  // Where its pose is; known only with a skin or morph targets.
    vec3 size; // From the unit geometry to the node's own space; known only with a user's shader.
};

Node readNode(float copy) {
    int rank = gl_InstanceID * copiesPerInstance + int(copy);
    int texel = 4 * (firstRecord + min(rank, recordCount - 1));
    vec4 x = recordTexel(texel);
    vec4 y = recordTexel(texel + 1);
    vec4 z = recordTexel(texel + 2);
    vec4 origin = recordTexel(texel + 3);
    Node node;
    node.axes = transpose(viewAxes) * mat3(x.xyz, y.xyz, z.xyz);
    node.origin = toView(origin.xyz);
    vec3 rgb = vec3(x.w, y.w, z.w);
#ifdef SIZED_RECORDS
    // Each is then a size, whose lowest byte is an sRGB channel.
    uvec3 bits = floatBitsToUint(rgb);
    node.size = uintBitsToFloat(bits & ~255u);
    rgb = toLinear(vec3(bits & 255u) / 255.0);
#endif
#if defined(SKINNED) || defined(MORPHED)
    // Its lowest byte is then the alpha, and the next 22 bits are the place.
    int poseAndAlpha = floatBitsToInt(origin.w);
    node.pose = (poseAndAlpha >> 8) & 0x3FFFFF;
    origin.w = float(poseAndAlpha & 255);
#endif
#ifdef OVERRIDE_COLOR
    node.color = overrideColor * (origin.w / 255.0);
#else
    node.color = vec4(rgb, 1.0) * (origin.w / 255.0);
#endif
    return node;
}

// The last instance may have too many copies. The spare ones go outside the view.
vec4 hideSpareCopy(vec4 clip, float copy) {
    return gl_InstanceID * copiesPerInstance + int(copy) < recordCount ? clip : OUT_OF_VIEW;
}

// Turns normals as `axes` turns points, but for their length and a mirror's sign. It needs no inverse.
mat3 cofactors(mat3 axes) { return mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])); }

vec4 premultiplied(vec4 srgb) {
#ifdef IGNORES_ALPHA
    srgb.a = 1.0;
#endif
    return vec4(toLinear(srgb.rgb) * srgb.a, srgb.a);
}
