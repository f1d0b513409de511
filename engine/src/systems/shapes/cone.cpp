#include "systems/shapes/cylinder.hpp"

#include <deuce/shapes/cone.hpp>

namespace deuce {

using namespace detail;

Node Cone::create(Node parent, std::string_view name, const Options& options) {
    return addCylinder(Check(parent, nodeType, name), {.radius = options.radius,
                                                       .height = options.height,
                                                       .segmentsW = options.segmentsW,
                                                       .segmentsH = options.segmentsH,
                                                       .topRadius = 0,
                                                       .material = options.material});
}

} // namespace deuce
