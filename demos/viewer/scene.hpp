#pragma once

#include <deuce/core.hpp>

#include <span>
#include <string>

/// Pictures and models side by side, framed to fit. With no files, it says how to open one.
deuce::Scene viewer(std::span<const std::string> files);
