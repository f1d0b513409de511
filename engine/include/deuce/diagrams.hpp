/// \file
/// Nodes that explain a scene: arrows, axes and grids in it, and plots, images and second views over it.
/// They are part of `deuce::core`, and appear in windows, pages, pictures and films.
#pragma once

#include <deuce/diagrams/arrow.hpp>
#include <deuce/diagrams/axes.hpp>
#include <deuce/diagrams/grid.hpp>
#include <deuce/diagrams/histogram.hpp>
#include <deuce/diagrams/image.hpp>
#include <deuce/diagrams/plot.hpp>
#include <deuce/diagrams/viewport.hpp>
