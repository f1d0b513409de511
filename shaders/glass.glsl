// What shows through glass, out of a copy of the picture so far.

uniform sampler2D backdrop;

// A point that the refracted ray reaches, in view space.
vec3 refractedPoint(Fragment fragment) {
    vec3 inside = refract(-towardEye(fragment.point), fragment.normal, 1.0 / ior);
#if defined(LENS_GLASS)
    vec3 entry = fragment.toLens * (fragment.point - fragment.lensCentre);
    vec3 heading = fragment.toLens * inside;
    float chord = max(-2.0 * dot(entry, heading) / dot(heading, heading), 0.0);
    vec3 leaving = refract(inside, -normalize(normalize(entry + heading * chord) * fragment.toLens), ior);
    // The copy has no depth, so what the ray meets is taken to be as far away as the scene reaches, or else the sky.
    vec3 exit = fragment.point + inside * chord;
    float onward = max(farPlane - exit.z, 4.0 * chord);
    return fragment.side < 0.0 ? fragment.point : exit + (leaving == vec3(0.0) ? inside : leaving) * onward;
#elif defined(SLAB_GLASS)
    return fragment.point + inside * fragment.thickness / max(-dot(inside, fragment.normal), 0.5);
#else
    return fragment.point;
#endif
}

// Linear and premultiplied.
vec4 seenThrough(Fragment fragment) {
    vec3 target = refractedPoint(fragment);
    vec2 pixel = target.xy * focalLength / clipW(max(target.z, 1e-3 * fragment.point.z));
    // In pixels. The microfacets scatter light by less as the glass bends it less.
    float blur = 0.4 * halfViewSize.y * fragment.roughness * fragment.roughness * clamp(2.0 * ior - 2.0, 0.0, 1.0);
    float level = log2(max(blur, 1.0));
    // Four reads hide the squares of a coarse level.
    vec4 sum = vec4(0.0);
    for (int corner = 0; corner < 4; ++corner) {
        vec2 at = pixel + blur * (corner < 2 ? vec2(0.7, 0.3) : vec2(-0.3, 0.7)) * ((corner & 1) == 0 ? 1.0 : -1.0);
        sum += textureLod(backdrop, (viewCentre + clamp(at, 0.5 - halfViewSize, halfViewSize - 0.5)) * inversePictureSize, level);
    }
    return sum / 4.0;
}
