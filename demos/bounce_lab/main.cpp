#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) {
    return deuce::run(bounceLab, argc, argv, {.title = "Bounce lab", .size = {1280, 720}});
}
