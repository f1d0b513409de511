// How a fragment shader covers only part of its pixel, or none of it.

// Derivatives are undefined after a discard, so a shader that needs them later puts it off until finishFragment.
#if defined(REFLECTS) && defined(SKY) || defined(USER_SURFACE)
bool discarded = false;
#define DISCARD_IF(condition) discarded = discarded || (condition)
#else
const bool discarded = false;
#define DISCARD_IF(condition) if (condition) discard
#endif

int coveredSamples = -1; // A bit for each.

// Covers about `share` of the pixel's samples, and exactly that on average over a few pixels.
void coverShare(float share) {
    float noise = fract(52.9829189 * fract(dot(floor(gl_FragCoord.xy), vec2(0.06711056, 0.00583715))));
    int count = int(share * float(SAMPLES) + 0.002 + 0.996 * noise);
    int first = (int(gl_FragCoord.x) + 2 * int(gl_FragCoord.y)) % SAMPLES;
    int run = (1 << count) - 1;
    coveredSamples &= (run << first | run >> (SAMPLES - first)) & ((1 << SAMPLES) - 1);
    DISCARD_IF(coveredSamples == 0);
}

out vec4 pixelColor;

// `color` is linear and premultiplied.
void finishFragment(vec4 color) {
    if (discarded) discard;
#if SAMPLES > 1 && defined(SAMPLE_MASKS)
    gl_SampleMask[0] = coveredSamples;
#elif SAMPLES > 1
    int count = 0;
    for (int index = 0; index < SAMPLES; ++index) count += coveredSamples >> index & 1;
#ifdef BLENDED
    color *= float(count) / float(SAMPLES);
#else
    color.a = float(count) / float(SAMPLES); // For alpha to coverage.
#endif
#endif
    pixelColor = color;
}
