#pragma once

#include "app/command_line/command_line.hpp"

namespace deuce::detail {

// Each reads a flag's text, or throws InvalidArgument with the form that it should have.

Size parseSize(std::string_view text);
double parseSeconds(std::string_view text);
double parseFps(std::string_view text);
KeyPress parsePress(std::string_view text);
SliderSetting parseSetting(std::string_view text);
FrameRange parseFrames(std::string_view text);
std::string parseName(std::string_view text);

} // namespace deuce::detail
