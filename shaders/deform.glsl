// Morph targets, and then a skin. A node's pose is a place in `poses`. The texels before it list the morph targets
// that have a weight, and from it on each joint has the three rows of its matrix.

#if defined(SKINNED) || defined(MORPHED)
uniform sampler2D poses;

vec4 tableTexel(sampler2D table, int texel) { return texelFetch(table, ivec2(texel & 2047, texel >> 11), 0); }
#endif

#ifdef MORPHED
uniform sampler2D morphTargets;
layout(location = 10) in vec2 morphPlace; // The vertex's index, and the count of targets.

void morphVertex(inout LocalVertex vertex, int pose) {
    int targets = int(morphPlace.y);
    for (int entry = 1; entry <= targets; ++entry) {
        vec2 targetAndWeight = tableTexel(poses, pose - entry).xy;
        if (targetAndWeight.y == 0.0) break;
        int texel = 2 * (int(morphPlace.x) * targets + int(targetAndWeight.x));
        vertex.position += targetAndWeight.y * tableTexel(morphTargets, texel).xyz;
        vertex.normal += targetAndWeight.y * tableTexel(morphTargets, texel + 1).xyz;
    }
}
#endif

#ifdef SKINNED
layout(location = 8) in vec4 joints;
layout(location = 9) in vec4 jointWeights;

// Its columns are the rows of the joint's matrix, so it goes on the right of a vector.
mat3x4 jointMatrix(int pose, float joint) {
    int texel = pose + 3 * int(joint);
    return mat3x4(tableTexel(poses, texel), tableTexel(poses, texel + 1), tableTexel(poses, texel + 2));
}

void skinVertex(inout LocalVertex vertex, int pose) {
    mat3x4 blended = jointWeights.x * jointMatrix(pose, joints.x) + jointWeights.y * jointMatrix(pose, joints.y) +
                     jointWeights.z * jointMatrix(pose, joints.z) + jointWeights.w * jointMatrix(pose, joints.w);
    vertex.position = vec4(vertex.position, 1.0) * blended;
    vertex.normal = safeNormalize(vec4(vertex.normal, 0.0) * blended);
    vertex.tangent = vec4(vertex.tangent, 0.0) * blended;
}
#endif
