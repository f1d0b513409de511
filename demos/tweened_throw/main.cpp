#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) {
    return deuce::run(tweenedThrow, argc, argv, {.title = "Tweened throw", .size = {600, 300}});
}
