// A material's maps, which mean what they do in glTF 2.0.

uniform sampler2D normalMap, metallicRoughnessMap, occlusionMap, emissiveMap;
uniform sampler2D clearcoatMap, clearcoatRoughnessMap, clearcoatNormalMap, transmissionMap;
uniform Mapping normalMapping, metallicRoughnessMapping, occlusionMapping, emissiveMapping;
uniform Mapping clearcoatMapping, clearcoatRoughnessMapping, clearcoatNormalMapping, transmissionMapping;

// Meshes and balls each define these two in their own way.
vec4 readMap(sampler2D map, Mapping mapping);

#ifdef NEEDS_TANGENTS
// The directions on the surface of the map's right and its top.
mat2x3 mapAxes(Mapping mapping, vec3 normal);

// The same, from two steps along the surface and what they add to u and v.
mat2x3 axesFromSteps(mat2x3 steps, mat2 uvSteps, vec3 normal) {
    float turn = sign(determinant(uvSteps));
    vec3 right = safeNormalize(steps[0] * uvSteps[1].y - steps[1] * uvSteps[0].y) * turn;
    vec3 top = safeNormalize(steps[0] * uvSteps[1].x - steps[1] * uvSteps[0].x) * turn;
    return mat2x3(safeNormalize(right - normal * dot(normal, right)), safeNormalize(top - normal * dot(normal, top)));
}

vec3 mappedNormal(Fragment fragment, sampler2D map, Mapping mapping, float scale) {
    // A byte of 128 stands for zero, so that a flat map bends nothing.
    vec3 mapped = (readMap(map, mapping).xyz * 255.0 - 128.0) / 127.0;
    vec3 lean = mapAxes(mapping, fragment.shapeNormal) * mapped.xy * scale * fragment.side;
    return safeNormalize(lean + fragment.shapeNormal * max(mapped.z, 1e-4));
}
#endif

void applyMaps(inout Fragment fragment) {
#ifdef NORMAL_MAP
    fragment.normal = mappedNormal(fragment, normalMap, normalMapping, normalScale);
#endif
#ifdef METALLIC_ROUGHNESS_MAP
    vec4 factors = readMap(metallicRoughnessMap, metallicRoughnessMapping);
    fragment.roughness *= factors.g;
    fragment.metallic *= factors.b;
#endif
#ifdef OCCLUSION_MAP
    fragment.occlusion = mix(1.0, readMap(occlusionMap, occlusionMapping).r, occlusionStrength);
#endif
#ifdef EMISSIVE_MAP
    fragment.emissive *= readMap(emissiveMap, emissiveMapping).rgb;
#endif
#ifdef CLEARCOAT_MAP
    fragment.clearcoat *= readMap(clearcoatMap, clearcoatMapping).r;
#endif
#ifdef CLEARCOAT_ROUGHNESS_MAP
    fragment.clearcoatRoughness *= readMap(clearcoatRoughnessMap, clearcoatRoughnessMapping).g;
#endif
#ifdef CLEARCOAT_NORMAL_MAP
    fragment.clearcoatNormal = mappedNormal(fragment, clearcoatNormalMap, clearcoatNormalMapping, clearcoatNormalScale);
#endif
#ifdef TRANSMISSION_MAP
    fragment.transmission *= readMap(transmissionMap, transmissionMapping).r;
#endif
}
