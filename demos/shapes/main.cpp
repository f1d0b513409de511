#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) { return deuce::run(shapeGallery, argc, argv, {"Shapes and materials", {1280, 720}}); }
