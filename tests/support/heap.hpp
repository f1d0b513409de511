#pragma once

#include <malloc.h>

#include <cstddef>

namespace deuce::test {

/// In bytes.
inline std::size_t heapInUse() { return mallinfo2().uordblks + mallinfo2().hblkhd; }

} // namespace deuce::test
