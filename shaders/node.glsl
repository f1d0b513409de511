// Reads a ShapeRecord. A small mesh is stored many times over, so that each instance draws a row of nodes.

uniform samplerBuffer records;
uniform ivec3 batch; // The first record, the count, and the nodes in a row.

struct Node {
    mat3 axes; // From the unit geometry to view space.
    vec3 origin;
    vec4 color;
};

Node readNode(float copy) {
    int rank = gl_InstanceID * batch.z + int(copy);
    int texel = 4 * (batch.x + min(rank, batch.y - 1));
    vec4 x = texelFetch(records, texel);
    vec4 y = texelFetch(records, texel + 1);
    vec4 z = texelFetch(records, texel + 2);
    vec4 origin = texelFetch(records, texel + 3);
    Node node;
    node.axes = transpose(viewAxes) * mat3(x.xyz, y.xyz, z.xyz);
    node.origin = toView(origin.xyz);
#ifdef PAINTED
    node.color = PAINT * (origin.w / 255.0);
#else
    node.color = vec4(x.w, y.w, z.w, 1.0) * (origin.w / 255.0);
#endif
    return node;
}

// The last row may be too long. Its spare copies go outside the view.
vec4 unlessSpare(vec4 clip, float copy) {
    return gl_InstanceID * batch.z + int(copy) < batch.y ? clip : vec4(2.0, 2.0, 2.0, 1.0);
}

// Turns normals as `axes` turns points, but for their length and a mirror's sign. It needs no inverse.
mat3 cofactors(mat3 axes) { return mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1])); }

vec4 premultiplied(vec4 srgb) { return vec4(toLinear(srgb.rgb) * srgb.a, srgb.a); }
