/// \file
/// Everything that builds and steps a scene. It needs no OpenGL: link `deuce::core`.
#pragma once

#include <deuce/base/error.hpp>
#include <deuce/base/installed_assets.hpp>
#include <deuce/behaviours.hpp>
#include <deuce/lights/lights.hpp>
#include <deuce/physics.hpp>
#include <deuce/scene/scene.hpp>
#include <deuce/shapes.hpp>
