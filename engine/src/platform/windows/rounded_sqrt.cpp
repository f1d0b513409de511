// MinGW's sqrt, which unoptimised code calls, rounds twice on the x87 unit, so its last bit can differ from every other
// platform's. The build has the linker put this function in its place.

#if defined(__MINGW64__) && defined(__x86_64__)

#include <emmintrin.h>

namespace deuce::detail {

double roundedSqrt(double value) __asm__("__wrap_sqrt");

double roundedSqrt(double value) {
    const __m128d lane = _mm_set_sd(value);
    return _mm_cvtsd_f64(_mm_sqrt_sd(lane, lane));
}

} // namespace deuce::detail

#endif
