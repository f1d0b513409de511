#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) {
    return deuce::run(shapeGallery, argc, argv, {.title = "Shapes and materials", .size = {1280, 720}});
}
