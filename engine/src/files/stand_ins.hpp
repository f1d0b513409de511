#pragma once

#include "files/file_bytes.hpp"

namespace deuce::detail {

/// Throws BadContent for what people get in place of a file: nothing, a Git LFS pointer or a web page.
void refuseStandIns(Bytes file);

} // namespace deuce::detail
