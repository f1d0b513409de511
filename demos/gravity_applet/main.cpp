#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) { return deuce::run(gravityApplet, argc, argv, {"Gravity applet", {200, 300}}); }
