#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace deuce::detail {

/// Names frames after a pattern such as "f%04d.png". It is read here, and never given to printf.
class FrameNames {
public:
    /// Throws InvalidArgument unless it has just one %d or %0Nd, and any other % is doubled.
    explicit FrameNames(std::string_view pattern);

    [[nodiscard]] std::string of(std::int64_t frame) const;

private:
    std::string before;
    std::string after;
    std::size_t digits = 0;
};

} // namespace deuce::detail
