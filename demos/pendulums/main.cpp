#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) { return deuce::run(pendulums, argc, argv, {.title = "Pendulums"}); }
