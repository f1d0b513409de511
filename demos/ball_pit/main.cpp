#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) { return deuce::run(ballPit, argc, argv, {"Ball pit", {960, 540}}); }
