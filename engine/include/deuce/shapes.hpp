/// \file
/// Every node that is drawn.
#pragma once

#include <deuce/shapes/box.hpp>
#include <deuce/shapes/mesh.hpp>
#include <deuce/shapes/plane3d.hpp>
#include <deuce/shapes/sphere.hpp>
