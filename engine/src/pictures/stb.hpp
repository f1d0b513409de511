#pragma once

#include "files/file_bytes.hpp"
#include "materials/pixels.hpp"

namespace deuce::detail {

/// Throws BadContent, which calls the file a `format` file.
Pixels decodeWithStb(Bytes file, std::string_view format);

/// `quality` runs from 1 to 100. Alpha is ignored.
std::vector<std::uint8_t> encodeJpegWithStb(Size size, Bytes rgba, int quality);

} // namespace deuce::detail
