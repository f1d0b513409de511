#include "scene/check.hpp"

#include <deuce/diagrams/arrow.hpp>
#include <deuce/diagrams/axes.hpp>

namespace deuce {

using namespace detail;

void Axes::build(Group self, const Options& options) {
    const float length = Check(self, "Axes").length("length", options.length);
    const auto addAxis = [&](glm::vec3 direction, Color color, const char* label) {
        self.add<Arrow>(
            {.vector = length * direction, .color = color, .width = length / 40, .label = options.labels ? label : ""});
    };
    addAxis({1, 0, 0}, {0.87F, 0.2F, 0.18F}, "x");
    addAxis({0, 1, 0}, {0.15F, 0.65F, 0.25F}, "y");
    addAxis({0, 0, 1}, {0.18F, 0.4F, 0.92F}, "z");
}

} // namespace deuce
