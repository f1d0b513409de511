#pragma once

namespace deuce::detail {

/// Adds the assets that were installed along with `header` to the search path. False if there are none.
bool addInstalledAssets(const char* header) noexcept;

/// An install can be moved, so only the user's compiler knows where it is now: it is where this header was found.
/// Deuce's own build leaves it out, so that no installed file names the checkout.
#ifndef DEUCE_OWN_BUILD
inline const bool hasInstalledAssets = addInstalledAssets(__FILE__);
#endif

} // namespace deuce::detail
