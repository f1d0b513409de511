#include "platform/asset_path.hpp"

#include <deuce/base/installed_assets.hpp>

namespace deuce::detail {

bool addInstalledAssets(const char* header) noexcept {
    const auto folder = (std::filesystem::path(header).parent_path() / DEUCE_ASSETS_FROM_HEADER).lexically_normal();
    std::error_code ignored;
    const bool found = folder.is_absolute() && std::filesystem::is_directory(folder, ignored);
    if (found) addAssetFolder(folder);
    return found;
}

} // namespace deuce::detail
