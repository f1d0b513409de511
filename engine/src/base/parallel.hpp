#pragma once

#include <cstddef>
#include <memory>

// The choice between the two builds below is made before a sanitizer has started.
#if defined(__SANITIZE_THREAD__)
#define DEUCE_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define DEUCE_SANITIZED
#endif
#endif

// Builds a loop twice, so that the library uses AVX2 where it is there and still runs on any x86-64.
// Neither build fuses multiplies and adds, so both give the same bits.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(DEUCE_SANITIZED)
#define DEUCE_VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define DEUCE_VECTORISED
#endif

namespace deuce::detail {

/// While it lives, parallel loops use at most that many threads.
class ThreadLimit {
public:
    explicit ThreadLimit(std::size_t maxThreads);

private:
    std::shared_ptr<void> control;
};

void runOnThreads(std::size_t count, const void* work, void (*call)(const void*, std::size_t));

/// Calls `work(i)` for each i under `count`: on all cores from `minParallelCount` items up. It allocates nothing
/// itself.
template <class Work>
void forEachInParallel(std::size_t count, std::size_t minParallelCount, const Work& work) {
    if (count < minParallelCount) {
        for (std::size_t item = 0; item < count; ++item) work(item);
    } else {
        runOnThreads(count, &work, [](const void* held, std::size_t item) { (*static_cast<const Work*>(held))(item); });
    }
}

} // namespace deuce::detail
