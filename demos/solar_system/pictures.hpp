/// The solar system's pictures, all computed.
#pragma once

#include <deuce/core.hpp>

#include <array>

std::array<deuce::Bitmap, 6> starrySky();
deuce::Bitmap glow();
deuce::Bitmap rings();

deuce::Bitmap mottled(glm::vec3 dark, glm::vec3 light);
deuce::Bitmap banded(glm::vec3 dark, glm::vec3 light);
deuce::Bitmap oceansAndLand();
