#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) { return deuce::run(orbits, argc, argv, {.title = "Orbits", .size = {1280, 720}}); }
