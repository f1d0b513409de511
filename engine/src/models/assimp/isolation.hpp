#pragma once

#include "models/imported.hpp"

#include <cstdio>

namespace deuce::detail {

/// Reads a model with Assimp, in this process. Throws BadContent.
ImportedModel importWithAssimp(const std::filesystem::path& path);

/// The same, but in a child process where the platform has them. On a damaged file Assimp may crash, loop or ask for
/// all the memory there is, and each of those becomes a BadContent here.
ImportedModel importInIsolation(const std::filesystem::path& path);

/// What that child does.
void importAndReport(const std::string& path, std::FILE* output) noexcept;

/// In that child, sets its time and memory in proportion to the bytes that it has read. Elsewhere it does nothing.
void allowWorkFor(std::size_t bytesRead);

} // namespace deuce::detail
