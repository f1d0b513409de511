#pragma once

#include "models/imported.hpp"
#include "models/memory_budget.hpp"

#include <optional>

namespace deuce::detail {

/// Reads a .gltf or .glb file, whose content is `file`, in this process. Empty for glTF 1, which Assimp reads.
/// Throws BadContent.
std::optional<ImportedModel> importGltf(const std::filesystem::path& path, Bytes file,
                                        MemoryBudget budget = MemoryBudget());

} // namespace deuce::detail
