#pragma once

#include "base/bytes.hpp"

namespace deuce::detail {

/// Throws BadContent for what people get in place of a file: nothing, a Git LFS pointer or a web page.
void refusePlaceholders(Bytes file);

} // namespace deuce::detail
