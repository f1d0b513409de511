#include "scene.hpp"

#include <deuce/deuce.hpp>

int main(int argc, char** argv) {
    const deuce::RunOptions options{.title = "My demo"};
    return deuce::run(myDemoScene, argc, argv, options);
}
