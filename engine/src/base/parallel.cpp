#include "base/parallel.hpp"

#include <oneapi/tbb/parallel_for.h>

namespace deuce::detail {

void runOnThreads(std::size_t count, const void* work, void (*call)(const void*, std::size_t)) {
    oneapi::tbb::parallel_for(std::size_t{0}, count, [=](std::size_t item) { call(work, item); });
}

} // namespace deuce::detail
