#include "resources/material.hpp"
#include "systems/shapes/shape_parts.hpp"

namespace deuce {

using namespace detail;

namespace {

/// The colour that a node of that material stores.
Color storedColor(Color color, const Material& material) {
    return {color.r, color.g, color.b, material.opaque ? 1 : color.a};
}

} // namespace

Node detail::addShape(const Check& check, const SharedGeometry& geometry, glm::vec3 size, const Material& material) {
    checkMaterial(check, material);
    const NodeRef shape = addNode(check);
    shape.store().setShape(shape.index, geometry, size, material);
    if (material.opaque) shape.store().setColor(shape.index, storedColor(material.color, material));
    return shape.handle();
}

void detail::setGeometry(NodeRef shape, const SharedGeometry& geometry) {
    shape.store().setBatchKey(shape.index, geometry, shape.batchKey().material);
}

Material Shape::material() const {
    const NodeRef shape = resolve(*this, "material");
    Material material = shape.batchKey().material;
    material.color = shape.block.color[shape.slot];
    return material;
}

void Shape::setMaterial(const Material& material) const {
    const NodeRef shape = resolve(*this, "setMaterial");
    checkMaterial(Check(*this, "setMaterial"), material);
    shape.store().setColor(shape.index, storedColor(material.color, material));
    shape.store().setBatchKey(shape.index, shape.batchKey().geometry, material);
}

Color Shape::color() const {
    const NodeRef shape = resolve(*this, "color");
    return shape.block.color[shape.slot];
}

void Shape::setColor(Color color) const {
    const NodeRef shape = resolve(*this, "setColor");
    Check(*this, "setColor").color("color", color);
    shape.store().setColor(shape.index, color.a < 1 ? storedColor(color, shape.batchKey().material) : color);
}

} // namespace deuce
