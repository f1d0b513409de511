/// \file
/// Every node that is drawn.
#pragma once

#include <deuce/shapes/box.hpp>
#include <deuce/shapes/cone.hpp>
#include <deuce/shapes/cylinder.hpp>
#include <deuce/shapes/extrusion.hpp>
#include <deuce/shapes/geodesic_sphere.hpp>
#include <deuce/shapes/hedra.hpp>
#include <deuce/shapes/lathe.hpp>
#include <deuce/shapes/line3d.hpp>
#include <deuce/shapes/mesh.hpp>
#include <deuce/shapes/plane3d.hpp>
#include <deuce/shapes/sky_box.hpp>
#include <deuce/shapes/sphere.hpp>
#include <deuce/shapes/sprite.hpp>
#include <deuce/shapes/torus.hpp>
#include <deuce/text/label.hpp>
#include <deuce/text/text.hpp>
