#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) { return deuce::run(gravityTimer, argc, argv, {"Gravity by the clock", {300, 400}}); }
