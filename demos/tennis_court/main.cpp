#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) { return deuce::run(tennisCourt, argc, argv, {"Tennis court", {600, 300}}); }
