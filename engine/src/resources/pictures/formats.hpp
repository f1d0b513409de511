#pragma once

#include "base/bytes.hpp"
#include "resources/pixels.hpp"

// Each reader checks what its decoder would let pass, and gives the upright picture or throws BadContent.

namespace deuce::detail {

/// What to do with a picture's embedded ICC profile. Maps of data, and all of glTF's textures, ignore it.
enum class ColorProfile : std::uint8_t { Apply, Ignore };

/// Tells the format from the content.
Pixels readPicture(Bytes file, ColorProfile profile = ColorProfile::Apply);

Pixels readBmp(Bytes file);
Pixels readGif(Bytes file);
Pixels readJpeg(Bytes file, ColorProfile profile);
Pixels readPng(Bytes file, ColorProfile profile);
Pixels readPnm(Bytes file);
Pixels readTga(Bytes file);
Pixels readWebp(Bytes file, ColorProfile profile);

/// TGA has no signature, so this goes by whether the header makes sense.
bool looksLikeTga(Bytes file);

/// The size that a header claims. Refuses one that is empty or past the limit.
Size checkedSize(std::int64_t width, std::int64_t height);

/// The orientation tag of an EXIF block, from 1 to 8; 1, which is upright, if it has none.
int exifOrientation(Bytes exif);

Pixels applyOrientation(Pixels stored, int orientation);

/// Converts from an RGB or grey ICC profile. A profile that is empty, damaged or of another kind changes nothing.
void convertToSrgb(Pixels& picture, Bytes iccProfile);

} // namespace deuce::detail
