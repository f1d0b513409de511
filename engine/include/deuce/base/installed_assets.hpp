#pragma once

namespace deuce::detail {

/// Adds the assets that were installed along with `header` to the search path. False if there are none.
bool addInstalledAssets(const char* header) noexcept;

/// An install can be moved, so only the user's compiler knows where it is now: it is where this header was found.
inline const bool hasInstalledAssets = addInstalledAssets(__FILE__);

} // namespace deuce::detail
