#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) { return deuce::run(tweenedBounce, argc, argv, {"Tweened bounce", {600, 300}}); }
