#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace deuce::detail {

/// Whether the reader implements this extension.
bool readsGltfExtension(std::string_view name);

/// For an extension that a file requires. Throws BadContent, unless the geometry and materials can be drawn anyway.
void requireGltfExtension(std::string_view name);

/// For an extension that a file uses. Empty unless something is left out.
std::optional<std::string> gltfExtensionWarning(std::string_view name);

} // namespace deuce::detail
