#pragma once

#include "base/bytes.hpp"
#include "resources/pixels.hpp"

namespace deuce::detail {

/// Throws BadContent, which calls the file a `format` file.
Pixels decodeWithStb(Bytes file, std::string_view format);

/// As decodeWithStb, and refuses a scan that ends before its pixels do. `scanEnds` are offsets into the file.
Pixels decodeJpegWithStb(Bytes file, std::span<const std::size_t> scanEnds);

/// `quality` runs from 1 to 100. Alpha is ignored.
std::vector<std::uint8_t> encodeJpegWithStb(Size size, Bytes rgba, int quality);

} // namespace deuce::detail
