#pragma once

#include "dynamics/contact/surface_contact.hpp"
#include "dynamics/integrator.hpp"

#include <functional>
#include <span>

namespace deuce::detail::physics {

/// Makes `arc` the path of a ball that presses on several surfaces at once, as in a groove or a corner.
/// It is exact while the forces stay the same, and takes short steps where they change. Returns whether it rests.
/// `forceAt(state, time)` gives the force of everything but the surfaces, for each unit of mass.
bool planMultiContact(Arc& arc, State state, StepControl& control, const Body& body,
                      std::span<const SurfaceContact> contacts,
                      const std::function<Vec(const State&, double)>& forceAt);

} // namespace deuce::detail::physics
