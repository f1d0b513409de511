#pragma once

#include <deuce/core.hpp>

/// The camera, court, poster and resting ball that Sandy3D's tutorials share. PageUp and PageDown move the camera.
deuce::Scene quietCourt();

/// Sandy3D's tutorial 12: Control throws the ball down, and it bounces by the tutorial's own rule.
deuce::Scene tennisCourt();
