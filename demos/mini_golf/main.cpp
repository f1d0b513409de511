#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) {
    return deuce::run(miniGolf, argc, argv, {.title = "Mini golf", .size = {1280, 720}});
}
