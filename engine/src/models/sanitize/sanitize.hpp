#pragma once

#include <functional>
#include <string>
#include <string_view>

// Assimp silently misreads much that exporters and editors write, and fills in what a truncated file lacks.
// Each of these gives a file in the plain form that Assimp reads right, or throws BadContent.

namespace deuce::detail {

/// `exists` says whether an MTL file can be found, and `missing` hears of each that cannot.
std::string sanitizeObj(std::string_view file, const std::function<bool(std::string_view)>& exists,
                        const std::function<void(std::string_view)>& missing);
std::string sanitizeMtl(std::string_view file);
std::string sanitizePly(std::string_view file);
std::string sanitizeStl(std::string_view file);
std::string sanitizeAse(std::string_view file);
std::string sanitizeCollada(std::string_view file);

} // namespace deuce::detail
