#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) {
    return deuce::run(gravityTimer, argc, argv, {.title = "Gravity by the clock", .size = {300, 400}});
}
