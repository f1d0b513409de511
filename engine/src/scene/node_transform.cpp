#include "scene/node_access.hpp"

#include <glm/ext/quaternion_double.hpp>
#include <glm/matrix.hpp>

namespace deuce {

using namespace detail;

namespace {

DEUCE_NOINLINE void setPositionChecked(const Node& handle, const char* call, glm::vec3 position, Move move) {
    const NodeRef node = resolve(handle, call);
    Check(handle, call).finite("the position", position);
    node.store().setPosition(node.index, position, move);
    node.store().reportChange(node.index);
}

void rotateTo(NodeRef node, glm::dquat rotation) {
    // A rotation that is already as unit as floats allow keeps its bits.
    if (std::abs(glm::dot(rotation, rotation) - 1) > 3e-7) rotation = glm::normalize(rotation);
    node.store().setRotation(node.index, glm::quat(rotation), node.state.move);
    node.store().reportChange(node.index);
}

enum class AxisOf : std::uint8_t { Parent, Node };

void rotateBy(const Node& handle, const char* call, double degrees, glm::dvec3 axis, AxisOf owner) {
    const NodeRef node = resolve(handle, call);
    Check(handle, call).finite("the angle", degrees);
    const glm::dquat turn = glm::angleAxis(glm::radians(degrees), axis);
    const glm::dquat present(node.block.local.rotation[node.slot]);
    rotateTo(node, owner == AxisOf::Parent ? turn * present : present * turn);
}

} // namespace

glm::vec3 Node::position() const {
    const NodeRef node = resolve(*this, "position");
    return node.block.local.position(node.slot);
}

void Node::setPosition(glm::vec3 position) const {
    NodeBlock* block = NodeAccess::block(*this);
    if (block == nullptr) NodeAccess::throwStale(*this, "setPosition");
    const Index slot = NodeStore::slot(index);
    const Move move = NodeAccess::stateOfLive(*this).move;
    const bool finite =
        std::abs(position.x) + std::abs(position.y) + std::abs(position.z) <= static_cast<float>(maxLength);
    // The common case makes no call, so it saves no registers.
    if (finite && hasFastPath(*block, slot, move)) return writePosition(*block, slot, position, move);
    setPositionChecked(*this, "setPosition", position, move);
}

void Node::jumpTo(glm::vec3 position) const { setPositionChecked(*this, "jumpTo", position, Move::Jump); }

void Node::moveTo(glm::vec3 position) const {
    const NodeRef node = resolve(*this, "moveTo");
    Check(*this, "moveTo").finite("the position", position);
    node.store().moveTo(index, position);
    node.store().reportChange(index);
}

glm::quat Node::rotation() const { return resolve(*this, "rotation").store().pose(index).rotation; }

void Node::setRotation(glm::quat rotation) const {
    const NodeRef node = resolve(*this, "setRotation");
    const double length = glm::length(glm::dquat(rotation));
    if (!(length > 0) || !std::isfinite(length)) {
        Check(*this, "setRotation").fail(message("the rotation must be finite and not zero, got ", rotation));
    }
    rotateTo(node, glm::dquat(rotation));
}

glm::vec3 Node::scale() const { return resolve(*this, "scale").store().pose(index).scale; }

void Node::setScale(glm::vec3 scale) const {
    const NodeRef node = resolve(*this, "setScale");
    Check(*this, "setScale").finite("the scale", scale);
    node.store().setScale(index, scale, node.state.move);
    node.store().reportChange(index);
}

void Node::rotateX(double degrees) const { rotateBy(*this, "rotateX", degrees, {1, 0, 0}, AxisOf::Parent); }
void Node::rotateY(double degrees) const { rotateBy(*this, "rotateY", degrees, {0, 1, 0}, AxisOf::Parent); }
void Node::rotateZ(double degrees) const { rotateBy(*this, "rotateZ", degrees, {0, 0, 1}, AxisOf::Parent); }
void Node::tilt(double degrees) const { rotateBy(*this, "tilt", degrees, {1, 0, 0}, AxisOf::Node); }
void Node::pan(double degrees) const { rotateBy(*this, "pan", degrees, {0, 1, 0}, AxisOf::Node); }
void Node::roll(double degrees) const { rotateBy(*this, "roll", degrees, {0, 0, 1}, AxisOf::Node); }

void Node::lookAt(glm::vec3 worldPoint) const {
    const NodeRef node = resolve(*this, "lookAt");
    Check(*this, "lookAt").finite("the point", worldPoint);
    const glm::dvec3 toward = glm::dvec3(worldPoint) - glm::dvec3(worldPosition());
    const glm::dmat3 parent(node.store().parentWorld(index).linear);
    if (toward == glm::dvec3(0) || !std::isnormal(glm::determinant(parent))) return;
    const glm::dmat3 toParent = glm::inverse(parent);
    const double sign = scale().z < 0 ? -1 : 1;
    rotateTo(node, glm::dquat(rotationOf(glm::mat3(lookAtBasis(toParent * toward * sign, toParent[1])))));
}

glm::vec3 Node::worldPosition() const { return resolve(*this, "worldPosition").store().world(index).origin; }

void Node::setWorldPosition(glm::vec3 point) const {
    const Affine parent = resolve(*this, "setWorldPosition").store().parentWorld(index);
    const Check check(*this, "setWorldPosition");
    check.finite("the point", point);
    const glm::dvec3 local = glm::inverse(glm::dmat3(parent.linear)) * (glm::dvec3(point) - glm::dvec3(parent.origin));
    if (!Check::isFinite(local)) check.fail("an ancestor has a scale of 0, or one too small to reach that point");
    setPosition(local);
}

glm::mat4 Node::worldTransform() const {
    const Affine world = resolve(*this, "worldTransform").store().world(index);
    glm::mat4 transform(world.linear);
    transform[3] = glm::vec4(world.origin, 1);
    return transform;
}

} // namespace deuce
