/// The pictures and points that the gallery's shapes are made from.
#pragma once

#include <deuce/core.hpp>

deuce::Bitmap summerSky();
deuce::Bitmap beachBall();
deuce::Bitmap chequer();
deuce::Bitmap flower();

std::vector<glm::vec2> vaseProfile();
std::vector<glm::vec2> starOutline();
std::vector<glm::vec3> helix();
deuce::Mesh::Options rainbowTetrahedron();
