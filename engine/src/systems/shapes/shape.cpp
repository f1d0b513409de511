#include "systems/shapes/shape_parts.hpp"

namespace deuce {

using namespace detail;

namespace {

void checkMaterial(const Check& check, const Material& material) {
    check.color("color", material.color);
    check.range("specular", material.specular, 0, 1);
    check.range("gloss", material.gloss, 1, 10000);
    check.color("emissive", material.emissive);
    check.range("shading", static_cast<int>(material.shading), 0, static_cast<int>(Shading::Cel));
    check.range("outline", material.outline, 0, 100);
    check.color("outlineColor", material.outlineColor);
    check.range("reflection", material.reflection, 0, 1);
    check.finite("tiling", material.tiling);
    check.finite("offset", material.offset);
    check.range("alphaCutoff", material.alphaCutoff, 0, 1);
    if (material.back) check.color("back.color", material.back->color);
}

} // namespace

Node detail::addShape(const Check& check, const SharedGeometry& geometry, glm::vec3 size, const Material& material) {
    checkMaterial(check, material);
    const NodeRef shape = addNode(check);
    shape.store().setShape(shape.index, geometry, size, material);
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
    shape.store().setColor(shape.index, material.color);
    shape.store().setBatchKey(shape.index, shape.batchKey().geometry, material);
}

Color Shape::color() const {
    const NodeRef shape = resolve(*this, "color");
    return shape.block.color[shape.slot];
}

void Shape::setColor(Color color) const {
    const NodeRef shape = resolve(*this, "setColor");
    Check(*this, "setColor").color("color", color);
    shape.store().setColor(shape.index, color);
}

} // namespace deuce
