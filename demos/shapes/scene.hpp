#pragma once

#include <deuce/core.hpp>

/// Every shape and every kind of material. Click one to make it jump, and drag to look round.
deuce::Scene shapeGallery();
