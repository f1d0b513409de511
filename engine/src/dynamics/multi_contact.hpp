#pragma once

#include "dynamics/flight.hpp"
#include "dynamics/obstacle.hpp"

#include <span>

namespace deuce::detail::physics {

/// An obstacle that a ball touches.
struct SurfaceContact {
    Id id = noId;
    const Obstacle* obstacle = nullptr;
    ClosestPoint closest;
    bool touching = true; ///< It truly touches, or is flush with one that does.
};

/// A ball touches no more obstacles than this in different directions; any others are left to the search for impacts.
inline constexpr std::size_t maxContacts = 8;

/// Makes `arc` the path of a ball that presses on several obstacles at once, as in a groove or a corner.
/// It is exact while the forces stay the same, and takes short steps where they change. Returns whether it rests.
bool planMultiContact(Arc& arc, InitialState& initial, const Body& body, const Medium& medium,
                      std::span<const SurfaceContact> contacts);

} // namespace deuce::detail::physics
