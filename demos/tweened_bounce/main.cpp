#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) {
    return deuce::run(tweenedBounce, argc, argv, {.title = "Tweened bounce", .size = {600, 300}});
}
