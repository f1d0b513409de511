#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) {
    return deuce::run(tennisCourt, argc, argv, {.title = "Tennis court", .size = {600, 300}});
}
