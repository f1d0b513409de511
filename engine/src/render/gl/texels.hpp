#pragma once

#include "resources/pixels.hpp"

#include <optional>

namespace deuce::detail {

/// How a texture holds a bitmap.
enum class Encoding : std::uint8_t {
    Premultiplied, ///< sRGB light times alpha, so that filtering leaves no dark fringe.
    Straight,      ///< sRGB, with alpha apart.
    Data,          ///< Bytes that are numbers, not colours.
};

/// `pixels` in that encoding, or empty if they already are. With a `cutoff` above 0, each alpha first becomes 0 if it
/// is under that byte, and otherwise 255. A side that is over `maxSize` is shrunk.
std::optional<Pixels> asTexels(const Pixels& pixels, Encoding encoding, int cutoff, int maxSize);

} // namespace deuce::detail
