#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) {
    return deuce::run(viewer, argc, argv, {.title = "Viewer", .size = {720, 720}, .reopenOnDrop = true});
}
