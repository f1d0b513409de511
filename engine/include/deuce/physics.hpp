/// \file
/// Balls that bounce, and what they bounce off.
#pragma once

#include <deuce/physics/bounce.hpp>
#include <deuce/physics/collider.hpp>
#include <deuce/physics/physics.hpp>
