#pragma once

#include <deuce/core.hpp>

/// Adds to `marks` a line through the extremes of the poses in the model's first clip, if it has one.
void markPoses(deuce::Node model, deuce::Node marks);

/// Plays each model's first clip, and lists the clips as text and as buttons. Space goes on to the next clip.
void playClips(deuce::Scene& scene, const std::vector<deuce::Node>& models);
