#pragma once

#include "base/slots.hpp"
#include "dynamics/maths.hpp"
#include "scene/node_access.hpp"

#include <utility>
#include <vector>

namespace deuce::detail::physics {

/// Takes a node's own space to world space, in doubles. The scene graph's floats would cost exactness.
struct Transform {
    glm::dmat3 linear{1};
    Vec origin{0};

    Transform() = default;
    explicit Transform(const Pose& pose);
    [[nodiscard]] Vec apply(const Vec& point) const { return linear * point + origin; }
    Transform operator*(const Transform& inner) const;
    bool operator==(const Transform&) const = default;
};

/// A node's world transform, after the tick's motion and before it.
struct WorldTransform {
    Transform now;
    Transform before;
    glm::dmat3 inverse{1};     ///< Of `now.linear`; zero if that is singular.
    bool identity = true;      ///< Whether `now` changes nothing.
    std::uint32_t version = 0; ///< Rises whenever `now` changes.
    std::uint32_t jumps = 0;   ///< Rises when that change is a teleport, and not motion alone.

    [[nodiscard]] bool invertible() const { return identity || inverse != glm::dmat3(0); }
    [[nodiscard]] glm::vec3 toLocal(const Vec& point) const {
        return identity ? point : inverse * (point - now.origin);
    }
};

/// The world transforms of the nodes that physics depends on. A change to a node invalidates only the entries below
/// it, and a read recomputes only the invalid entries above it.
class TransformCache {
public:
    explicit TransformCache(SceneState& scene);

    /// The entry for a node, which lasts as long as the node does. `none` gives the identity.
    Id track(Index node);
    /// Up to date, as of the latest applyEdits().
    const WorldTransform& operator[](Id id) {
        if (!entries[id].valid) update(id);
        return entries[id].world;
    }
    /// As it was last brought up to date.
    [[nodiscard]] const WorldTransform& cached(Id id) const { return entries[id].world; }

    /// Invalidates the entries of the nodes that were changed through a handle.
    void applyEdits();
    /// For a node that physics itself has moved, which no change feed lists.
    void invalidateNode(Index node);
    /// For a new tick, which forgets the motion of the last one.
    void expireMotion();
    /// Brings every entry up to date, and calls `visit(node)` for each whose transform has changed since the last call.
    template <class Visit>
    void drainChanged(const Visit& visit) {
        // NOLINTNEXTLINE(modernize-loop-convert): `visit` may add to the list.
        for (std::size_t next = 0; next < pending.size(); ++next) {
            const Id id = pending[next];
            if (!entries[id].node.alive()) continue;
            const std::uint32_t version = (*this)[id].version;
            entries[id].pending = false;
            if (std::exchange(entries[id].drainedVersion, version) != version) {
                visit(NodeAccess::index(entries[id].node));
            }
        }
        pending.clear();
    }

    /// How many transforms were ever computed. Tests use it as a measure of work.
    std::uint64_t updateCount = 0;

private:
    struct Entry {
        Node node;
        WorldTransform world;
        Transform local; ///< With `localBefore` and `parent`, what `world` was computed from.
        Transform localBefore;
        Id parent = noId;
        Id firstValidChild = noId; ///< The valid children form a doubly linked list.
        Id nextValid = noId;
        Id previousValid = noId;
        std::uint32_t drainedVersion = 0;
        bool valid = false;   ///< If true, so it is for every ancestor.
        bool pending = false; ///< Is in `pending`.
    };

    Id entryFor(Index node);
    void update(Id id);
    void compute(Id id);
    void invalidate(Id id);

    SceneState& scene;
    ChangeFeed changes;
    Slots<Entry> entries;
    std::vector<Id> entryOfNode;
    std::vector<Id> pending; // Invalidated since the latest drainChanged().
    std::vector<Id> moving;  // Those whose `now` and `before` differ.
    std::vector<Id> stack;
};

} // namespace deuce::detail::physics
