#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) { return deuce::run(bounceLab, argc, argv, {"Bounce lab", {1280, 720}}); }
