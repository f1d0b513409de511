#pragma once

#include <deuce/base/values.hpp>
#include <deuce/scene/node_type.hpp>

#include <concepts>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace deuce {

class Scene;
class Group;
struct Hit;
struct Hover;
struct Drag;

namespace detail {
struct ControlBlock;
struct NodeAccess;
template <class Behaviour>
struct Attacher;

template <class T>
concept IsCustomNode = std::derived_from<T, Group> && requires(T self, const typename T::Options& options) {
    T::build(self, options);
};
} // namespace detail

/// A checked handle to a node that a Scene owns. Copy it freely: dropping a handle removes nothing.
///
/// Space is left-handed with y up, and angles are degrees. A transform is scale, then rotation, then position.
/// Every call on a removed node throws StaleHandle, and a number that is not finite throws InvalidArgument.
///
/// A transform that a behaviour changes is *motion*: it is drawn smoothly between ticks, and gives a collider a
/// velocity. Any other change is a *jump*, which is instant.
class Node {
public:
    /// Adds a nameless child of type `T`, such as Group or Sphere.
    template <class T>
    T add(const typename T::Options& options = {}) const {
        return add<T>(std::string_view{}, options);
    }
    /// Adds a child of type `T` with a `name` for Scene::find. Names need not be unique.
    template <class T, std::convertible_to<std::string_view> Name>
    T add(const Name& name, const typename T::Options& options = {}) const {
        if constexpr (detail::IsCustomNode<T>) {
            const auto build = [&options](Node self) { T::build(self.viewAs<T>(), options); };
            return addCustom(*typeOf<T>(), name, build).template viewAs<T>();
        } else {
            return T::create(*this, name, options).template viewAs<T>();
        }
    }
    /// Whether this node is a `T`, or of a type derived from `T`.
    template <class T>
    [[nodiscard]] bool is() const {
        return hasType(*typeOf<T>());
    }
    /// A handle of type `T` to this node. Throws InvalidArgument unless is<T>() is true.
    template <class T>
    [[nodiscard]] T as() const {
        requireType(*typeOf<T>());
        return viewAs<T>();
    }

    /// The parent. For the root and a scene's default camera, which have none, the handle is not alive().
    [[nodiscard]] Node parent() const;
    /// The children, in the order that they became children.
    [[nodiscard]] std::vector<Node> children() const;
    /// The scene that owns this node now, even after a move of that Scene.
    [[nodiscard]] Scene& scene() const;
    /// Makes this node the parent of `child`, which keeps its local transform.
    /// Throws for a cycle, or a node of another scene.
    void addChild(Node child) const;
    /// Removes this node, its descendants and their behaviours. Safe inside an update or a handler.
    void remove() const;
    /// False once the node is removed or its scene is destroyed, and for a handle that was never set.
    [[nodiscard]] bool alive() const;
    /// The name given to add(); empty if there was none.
    [[nodiscard]] std::string name() const;

    /// The origin in the parent's space; {0, 0, 0} until set.
    [[nodiscard]] glm::vec3 position() const;
    /// Sets position(): as motion inside a behaviour, and as a jump elsewhere.
    void setPosition(glm::vec3 position) const;
    /// Sets position() as a jump, even inside a behaviour.
    void jumpTo(glm::vec3 position) const;
    /// Sets position() as motion, even outside a behaviour. Between ticks, the motion belongs to the next one.
    void moveTo(glm::vec3 position) const;
    /// The rotation in the parent's space; the identity until set.
    [[nodiscard]] glm::quat rotation() const;
    /// Sets rotation(), after normalising it. Throws for a zero quaternion.
    void setRotation(glm::quat rotation) const;
    /// The scale factors along the node's own axes; {1, 1, 1} until set.
    [[nodiscard]] glm::vec3 scale() const;
    /// Sets scale(). Zero flattens, and a negative factor mirrors.
    void setScale(glm::vec3 scale) const;
    /// This node's own setting; true until set. It is drawn only if every ancestor is visible too.
    [[nodiscard]] bool visible() const;
    /// Shows or hides this node and its descendants. Behaviours and colliders keep working while hidden.
    void setVisible(bool visible) const;

    /// Adds a rotation about the parent's x axis.
    void rotateX(double degrees) const;
    /// Adds a rotation about the parent's y axis.
    void rotateY(double degrees) const;
    /// Adds a rotation about the parent's z axis.
    void rotateZ(double degrees) const;
    /// Adds a rotation about the node's own x axis.
    void tilt(double degrees) const;
    /// Adds a rotation about the node's own y axis.
    void pan(double degrees) const;
    /// Adds a rotation about the node's own z axis.
    void roll(double degrees) const;
    /// Rotates the node so that its +z points at `worldPoint`, with the world's +y up. It does not keep tracking the
    /// point. If the point is at the node's own position, nothing changes.
    void lookAt(glm::vec3 worldPoint) const;

    /// The origin in world space. Always up to date.
    [[nodiscard]] glm::vec3 worldPosition() const;
    /// As setPosition(), in world space. Throws InvalidArgument if an ancestor has a scale of 0.
    void setWorldPosition(glm::vec3 point) const;
    /// The matrix from this node's space to world space. Always up to date.
    [[nodiscard]] glm::mat4 worldTransform() const;
    /// The smallest axis-aligned box round this node's and its descendants' shapes, hidden ones included.
    /// If there are no shapes, it is the single point worldPosition().
    [[nodiscard]] Bounds worldBounds() const;
    /// The number of triangles in this node's and its descendants' shapes, hidden ones included.
    [[nodiscard]] std::size_t triangleCount() const;

    /// Runs `behaviour` on every tick, and returns a handle to it: see Attached.
    template <class Behaviour>
    auto attach(Behaviour behaviour) const {
        return detail::Attacher<Behaviour>::attach(*this, std::move(behaviour));
    }
    /// The first behaviour of that type on this node, as a `std::optional` of the handle that attach() gave.
    template <class Behaviour>
    [[nodiscard]] auto behaviour() const {
        return detail::Attacher<Behaviour>::find(*this);
    }

    /// Calls `handler` when this node or a descendant is clicked with the left button.
    void onClick(std::function<void(const Hit&)> handler) const;
    /// Calls `handler` when the pointer enters this node or a descendant, and when it leaves.
    void onHover(std::function<void(const Hover&)> handler) const;
    /// Calls `handler` as this node or a descendant is dragged with the left button.
    void onDrag(std::function<void(const Drag&)> handler) const;
    /// The same, but the grabbed point stays in a plane with this world-space `normal`: {0, 1, 0} drags along a floor.
    void onDrag(glm::vec3 normal, std::function<void(const Drag&)> handler) const;

    /// Whether both handles refer to the same node.
    bool operator==(const Node&) const = default;

protected:
    /// \cond
    static constexpr detail::NodeType nodeType{"Node"};
    /// \endcond

private:
    friend struct detail::NodeAccess;

    template <class T>
    static const detail::NodeType* typeOf() {
        if constexpr (detail::IsCustomNode<T>) {
            using Base = std::conditional_t<std::is_class_v<T>, Group, T>; // Group is not complete until later.
            static constexpr detail::NodeType type{nullptr, &Base::nodeType, &detail::CustomNodeType<T>::value};
            return &type;
        } else {
            return &T::nodeType;
        }
    }
    [[nodiscard]] bool hasType(const detail::NodeType& wanted) const;
    void requireType(const detail::NodeType& wanted) const;
    Node addCustom(const detail::NodeType& type, std::string_view name, const std::function<void(Node)>& build) const;
    template <class T>
    [[nodiscard]] T viewAs() const {
        T typed;
        static_cast<Node&>(typed) = *this;
        return typed;
    }

    detail::ControlBlock* control = nullptr;
    std::uint32_t index = 0;
    std::uint32_t generation = 0;
};

/// A node with no surface of its own, which holds other nodes.
///
/// To define a node type, derive a struct from Group. Give it an `Options` aggregate and a function
/// `static void build(Group self, const Options&)` that adds its parts. `add<T>`, `is<T>` and `as<T>` then work on it.
/// The struct is only a handle, so keep any state in a behaviour, not in data members.
class Group : public Node {
public:
    /// A group has no options.
    struct Options {};

private:
    friend class Node;
    static constexpr detail::NodeType nodeType{"Group", &Node::nodeType};
    static Node create(Node parent, std::string_view name, const Options& options);
};

} // namespace deuce
