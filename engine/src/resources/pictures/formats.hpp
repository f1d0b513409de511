#pragma once

#include "base/bytes.hpp"
#include "resources/pixels.hpp"

// Each reader checks what its decoder would let pass, and gives the upright picture or throws BadContent.

namespace deuce::detail {

/// Tells the format from the content.
Pixels readPicture(Bytes file);

Pixels readBmp(Bytes file);
Pixels readGif(Bytes file);
Pixels readJpeg(Bytes file);
Pixels readPng(Bytes file);
Pixels readPnm(Bytes file);
Pixels readTga(Bytes file);
Pixels readWebp(Bytes file);

/// TGA has no signature, so this goes by whether the header makes sense.
bool looksLikeTga(Bytes file);

/// The size that a header claims. Refuses one that is empty or past the limit.
Size checkedSize(std::int64_t width, std::int64_t height);

/// The orientation tag of an EXIF block, from 1 to 8; 1, which is upright, if it has none.
int exifOrientation(Bytes exif);

Pixels applyOrientation(Pixels stored, int orientation);

} // namespace deuce::detail
