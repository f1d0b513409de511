#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) {
    return deuce::run(topDown, argc, argv, {.title = "A bounce from above", .size = {400, 400}});
}
