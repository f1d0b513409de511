#include "scene/node_access.hpp"

namespace deuce::detail {

std::string pathOf(Node node) {
    if (!node.alive()) return "a removed node";
    const NodeRef start = resolve(node, "pathOf");
    const NodeStore& store = start.store();
    const Index root = NodeAccess::index(start.state.root);
    std::string path;
    int levels = 0;
    for (Index at = start.index; at != none && at != root; at = store.parentOf(at)) {
        if (++levels > 8) return inQuotes("..." + path);
        const std::string_view name = store.names.name(store.block(at).name[NodeStore::slot(at)]);
        path.insert(0, name.empty() ? message("/(", nameOf(store.type(at)), ")") : message("/", name));
    }
    return inQuotes(path.empty() ? "/" : path);
}

Check::Check(Node parent, const NodeType& type, std::string_view name) : Check(parent, name) {
    resolve(parent, "add");
    this->type = &type;
}

std::string Check::describeNode(const ArgumentCheck& check) {
    const auto& self = static_cast<const Check&>(check);
    if (self.type != nullptr) {
        const std::string quotedName = self.name.empty() ? "" : " " + inQuotes(self.name);
        return message(nameOf(*self.type), quotedName, " under ", pathOf(self.node));
    }
    return self.node == Node{} ? std::string(self.name) : message(self.name, " on ", pathOf(self.node));
}

} // namespace deuce::detail
