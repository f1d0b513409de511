#pragma once

#include <cstddef>

#ifdef __APPLE__
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif

namespace deuce::test {

/// In bytes.
inline std::size_t heapInUse() {
#if defined(_WIN32)
    std::size_t bytes = 0;
    for (_HEAPINFO block{}; _heapwalk(&block) == _HEAPOK;) bytes += block._useflag == _USEDENTRY ? block._size : 0;
    return bytes;
#elif defined(__APPLE__)
    return mstats().bytes_used;
#elif defined(__EMSCRIPTEN__)
    return mallinfo().uordblks;
#else
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#endif
}

} // namespace deuce::test
