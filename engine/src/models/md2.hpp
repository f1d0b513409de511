#pragma once

#include "base/bytes.hpp"
#include "models/imported.hpp"

namespace deuce::detail {

/// Reads a Quake II model with all of its frames, of which Assimp gives only one. Each frame becomes a morph target,
/// and each run of frames that share a name becomes a clip. Throws BadContent.
ImportedModel importMd2(const std::filesystem::path& path, Bytes file);

} // namespace deuce::detail
