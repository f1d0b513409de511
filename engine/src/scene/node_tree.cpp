#include "scene/node_access.hpp"

namespace deuce {

using namespace detail;

void NodeAccess::throwStale(const Node& node, const char* call) {
    if (node.control == nullptr) throw StaleHandle(message(call, "() called on a handle that refers to no node"));
    throw StaleHandle(message(call, "() called on a removed node, or one whose scene is gone; check alive() first"));
}

NodeRef detail::addNode(SceneState& state, Index parent, const NodeType& type, std::string_view name) {
    std::uint32_t& generation = state.control->lastGeneration;
    if (++generation == 0) ++generation;
    if (parent != none) state.store.reportChange(parent);
    return {state, state.store.add(parent, type, name, generation)};
}

NodeRef detail::addNode(const Check& check) {
    const NodeRef parent = resolve(check.node, "add");
    return addNode(parent.state, parent.index, *check.type, check.name);
}

Node Group::create(Node parent, std::string_view name, const Options& /*options*/) {
    return addNode(Check(parent, nodeType, name)).handle();
}

Node Node::addCustom(const NodeType& type, std::string_view name, const std::function<void(Node)>& build) const {
    const Node self = addNode(Check(*this, type, name)).handle();
    try {
        build(self);
    } catch (...) {
        if (self.alive()) self.remove();
        throw;
    }
    return self;
}

bool Node::hasType(const NodeType& wanted) const {
    const NodeRef node = resolve(*this, "is");
    return node.store().types.isA(node.type(), wanted);
}

void Node::requireType(const NodeType& wanted) const {
    const NodeType& own = resolve(*this, "as").type();
    if (!hasType(wanted)) Check(*this, "as").fail(message("this ", nameOf(own), " is no ", nameOf(wanted)));
}

bool Node::alive() const { return NodeAccess::state(*this) != nullptr; }

Scene& Node::scene() const {
    Scene* owner = resolve(*this, "scene").state.owner;
    if (owner == nullptr) NodeAccess::throwStale(*this, "scene");
    return *owner;
}

std::string Node::name() const {
    const NodeRef node = resolve(*this, "name");
    return std::string(node.store().names.name(node.block.name[node.slot]));
}

Node Node::parent() const {
    const NodeRef node = resolve(*this, "parent");
    return NodeAccess::handle(node.state, node.store().parentOf(index));
}

std::vector<Node> Node::children() const {
    const NodeRef node = resolve(*this, "children");
    std::vector<Node> all;
    for (Index child = node.store().firstChild(index); child != none; child = node.store().nextSibling(child)) {
        all.push_back(NodeAccess::handle(node.state, child));
    }
    return all;
}

void Node::addChild(Node child) const {
    const NodeRef node = resolve(*this, "addChild");
    const Check check(*this, "addChild");
    NodeStore& store = node.store();
    if (&resolve(child, "addChild").state != &node.state) check.fail(pathOf(child) + " belongs to another scene");
    if (child == node.state.root) check.fail("the root cannot be given a parent");
    // A walk down from the child bounds the walk up from here, so the shorter of the two sets the cost.
    for (Index above = index, below = child.index; above != none && below != none;
         above = store.parentOf(above), below = store.nextBelow(child.index, below)) {
        if (above == child.index) check.fail(pathOf(child) + " would be its own ancestor, which is a cycle");
    }
    store.reparent(child.index, index);
    store.reportChange(child.index);
    store.reportChange(index);
}

void Node::remove() const {
    const NodeRef node = resolve(*this, "remove");
    if (*this == node.state.root) Check(*this, "remove").fail("the root cannot be removed; remove its children");
    node.store().remove(index);
}

bool Node::visible() const { return (resolve(*this, "visible").store().flags(index) & flag::hidden) == 0; }

void Node::setVisible(bool visible) const { resolve(*this, "setVisible").store().setHidden(index, !visible); }

} // namespace deuce
