/// \file
/// Springs, rods and ropes for balls, and triggers that tell when a ball passes.
#pragma once

#include <deuce/mechanics/links.hpp>
#include <deuce/mechanics/trigger.hpp>
#include <deuce/physics.hpp>
