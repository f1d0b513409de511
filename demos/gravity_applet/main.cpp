#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) {
    return deuce::run(gravityApplet, argc, argv, {.title = "Gravity applet", .size = {200, 300}});
}
