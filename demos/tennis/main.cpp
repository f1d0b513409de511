#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) { return deuce::run(tennis, argc, argv, {.title = "Tennis", .size = {1280, 720}}); }
