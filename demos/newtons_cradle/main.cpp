#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) { return deuce::run(newtonsCradle, argc, argv, {.title = "Newton's cradle"}); }
