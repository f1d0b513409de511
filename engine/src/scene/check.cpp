#include "scene/node_access.hpp"

#include <array>

namespace deuce::detail {

std::string_view kindName(NodeKind kind) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"Node",       "Group",          "Camera3D", "SkyBox", "Text",      "Label", "Light",    "DirectionalLight",
         "PointLight", "SpotLight",      "Shape",    "Sphere", "Plane3D",   "Box",   "Cylinder", "Cone",
         "Torus",      "GeodesicSphere", "Hedra",    "Line3D", "Extrusion", "Lathe", "Sprite",   "Mesh"});
    static_assert(names.size() == static_cast<std::size_t>(NodeKind::Mesh) + 1);
    return names[static_cast<std::size_t>(kind)];
}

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
        path.insert(0, name.empty() ? message("/(", kindName(store.kind(at)), ")") : message("/", name));
    }
    return inQuotes(path.empty() ? "/" : path);
}

Check::Check(Node parent, NodeKind kind, std::string_view name) : node(parent), kind(kind), name(name) {
    resolve(parent, "add");
}

void Check::fail(std::string_view problem) const {
    std::string subject(name);
    if (kind != NodeKind::AnyNode) {
        subject = message(kindName(kind), name.empty() ? "" : " " + inQuotes(name), " under ", pathOf(node));
    } else if (node != Node{}) {
        subject += " on " + pathOf(node);
    }
    throw InvalidArgument(message(subject, ": ", problem));
}

void Check::failRange(std::string_view field, double value, double least, double most) const {
    if (most == largestLength && !(value > most)) fail(message(field, " must be ", least, " or more, got ", value));
    fail(message(field, " must be from ", least, " to ", static_cast<float>(most), ", got ", value));
}

void Check::failFinite(std::string_view field, std::string_view value) const {
    fail(message(field, " must be finite and within ", largestLength, ", got ", value));
}

void Check::positive(std::string_view field, double value) const {
    if (!(value > 0)) fail(message(field, " must be above 0, got ", value));
    finite(field, value);
}

void Check::finite(std::string_view field, double value) const {
    if (!(std::abs(value) <= largestLength)) failFinite(field, message(value));
}

void Check::color(std::string_view field, Color value) const {
    for (const float channel : {value.r, value.g, value.b, value.a}) {
        if (!(channel >= 0 && channel <= 1)) fail(message(field, " must have channels from 0 to 1, got ", value));
    }
}

void Check::size(std::string_view field, Size value) const {
    if (value.width < 1 || value.height < 1) fail(message(field, " must be at least 1x1, got ", value));
}

} // namespace deuce::detail
