// Shows a model in a window, with a loop of its own in place of deuce::run.
#include <deuce/deuce.hpp>
#include <deuce/models.hpp>

int main(int argc, char** argv) {
    if (argc != 2) return 1;
    deuce::Scene scene;
    deuce::loadModel(scene.root(), argv[1]);

    deuce::Window window({800, 600}, {.title = "My own loop"});
    while (window.isOpen()) {
        scene.advance(window.poll(scene));
        window.draw(scene);
    }
}
