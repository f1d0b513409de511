#include "base/parallel.hpp"

#ifdef DEUCE_HAS_TBB
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#endif

namespace deuce::detail {

#ifdef DEUCE_HAS_TBB

void runOnThreads(std::size_t count, const void* work, void (*call)(const void*, std::size_t)) {
    oneapi::tbb::parallel_for(std::size_t{0}, count, [=](std::size_t item) { call(work, item); });
}

ThreadLimit::ThreadLimit(std::size_t maxThreads)
    : control(std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism, maxThreads)) {}

#else

void runOnThreads(std::size_t count, const void* work, void (*call)(const void*, std::size_t)) {
    for (std::size_t item = 0; item < count; ++item) call(work, item);
}

ThreadLimit::ThreadLimit(std::size_t /*maxThreads*/) {}

#endif

} // namespace deuce::detail
