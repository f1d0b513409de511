#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) { return deuce::run(topDown, argc, argv, {"A bounce from above", {400, 400}}); }
