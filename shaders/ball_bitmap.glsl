// How a bitmap wraps a ball.

// The mip level for a ball of that radius in pixels; derivatives will not do, as u breaks at the seam and the poles.
// Whole levels halve the texels read, and take over where a ball is too small to show the step between two.
float ballLevel(float pixels) {
    float level = log2(1.2 * texelsPerRadian / pixels);
    return mix(round(level), level, clamp(pixels / 8.0 - 1.5, 0.0, 1.0));
}

// From view space to the space of a ball that is turned by that quaternion in view space.
vec3 unrotated(vec3 direction, vec4 turn) {
    return direction + 2.0 * cross(turn.xyz, cross(turn.xyz, direction) - turn.w * direction);
}

// `point` is on the unit sphere, in the ball's own space.
vec2 ballUv(vec3 point) {
    return vec2(0.5 + atan(-point.z, 1e-20 - point.x) / 6.2831853, acos(clamp(point.y, -1.0, 1.0)) / 3.1415927);
}

vec4 ballTexel(vec3 point, float level) { return bitmapColor(textureLod(bitmap, bitmapUv(ballUv(point)), level)); }
