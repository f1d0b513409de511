#pragma once

#include <deuce/materials/bitmap.hpp>

#include <filesystem>
#include <vector>

namespace deuce::detail {

/// The light that arrives from each direction, by longitude and latitude. The middle of the picture is at +z.
struct Panorama {
    Size size;
    std::vector<glm::vec3> light; ///< Linear, in rows from the top left.
};

/// A larger picture is averaged down to this, which is as fine as reflections are drawn.
inline constexpr Size maxPanoramaSize{1024, 512};

Panorama panoramaOf(const Bitmap& bitmap);

/// Reads a Radiance file, or any picture that Bitmap::load reads. Throws FileError.
Panorama loadPanorama(const std::filesystem::path& path);

} // namespace deuce::detail
