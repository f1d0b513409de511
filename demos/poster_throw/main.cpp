#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) {
    return deuce::run(posterThrow, argc, argv, {"Throw against the poster", {600, 300}});
}
