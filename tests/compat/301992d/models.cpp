#include <deuce/models.hpp>

#include "own_names.hpp"

using namespace deuce;

void showTree(Node node, int depth) {
    std::printf("%*s%s %s\n", 2 * depth, "", node.is<Mesh>() ? "Mesh" : "Group", node.name().c_str());
    for (const Node child : node.children()) showTree(child, depth + 1);
}

int main() {
    for (const char* file : {"gltf_nested.gltf", "glb_textured.glb", "obj_crlf.obj"}) {
        Scene scene;
        const Group model = loadModel(scene.root(), std::filesystem::path("models") / file);
        showTree(model, 0);
        show("max", model.worldBounds().max);
        show("counts", {model.triangleCount(), clipsOf(model), Animation});
    }
}
