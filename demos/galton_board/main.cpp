#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) {
    return deuce::run(galtonBoard, argc, argv, {.title = "Galton board", .size = {1280, 720}});
}
