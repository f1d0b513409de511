#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) {
    return deuce::run(posterThrow, argc, argv, {.title = "Throw against the poster", .size = {600, 300}});
}
