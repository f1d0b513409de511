#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) {
    return deuce::run(solarSystem, argc, argv, {.title = "Solar system", .size = {1280, 720}});
}
