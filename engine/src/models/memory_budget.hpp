#pragma once

#include "base/bytes.hpp"

#include <algorithm>
#include <limits>

namespace deuce::detail {

/// Keeps a reader's memory, and so its time, in proportion to the files that it reads. A few bytes of a model can
/// describe gigabytes, by compression or by using the same data many times.
class MemoryBudget {
public:
    explicit MemoryBudget(std::uint64_t bytes = std::uint64_t{1} << 30U) : left(bytes) {}

    void allowFor(std::uint64_t bytesRead) { left += 200 * bytesRead; }

    /// Call it before making `count` elements of `size` bytes. Throws BadContent once too much has been asked for.
    void spend(std::uint64_t count, std::uint64_t size) {
        const std::uint64_t limit = std::min<std::uint64_t>(left, std::numeric_limits<std::ptrdiff_t>::max());
        if (size != 0 && count > limit / size) refuse("it needs more memory than a valid file of its size would");
        left -= count * size;
    }

private:
    std::uint64_t left;
};

} // namespace deuce::detail
