#pragma once

#include "dynamics/links/link.hpp"
#include "systems/physics/link_shapes.hpp"

#include <tsl/robin_map.h>

#include <map>

namespace deuce::detail::physics {

class Simulation;

/// The scene's links. Each end is a ball of the world, or an anchor that follows the node.
class LinkTable {
public:
    LinkTable(SceneState& scene, Simulation& simulation) : scene(scene), simulation(simulation), changes(scene.store) {}

    /// Null once the link is detached or either end is removed.
    [[nodiscard]] const LinkFields* find(std::uint64_t serial) const;
    /// The serial of the first link of that kind that was attached to the node; 0 if there is none.
    [[nodiscard]] std::uint64_t firstOn(const Node& node, LinkFields::Kind kind) const;
    /// Each returns false, and changes nothing, if the other rods and ropes do not allow that length.
    bool add(std::uint64_t serial, const LinkFields& fields, bool visible);
    bool change(std::uint64_t serial, const LinkFields& fields);
    void remove(std::uint64_t serial);

    /// These two go round a change in whether the node is a ball.
    void disconnect(Index node);
    void connect(Index node);
    /// Drops the links of removed nodes.
    void applyEdits();
    void poseShapes() const;
    /// Reports once that a link of this ball cannot have its length.
    void warnOfStrain(Index node);

private:
    struct Entry {
        LinkFields fields;
        Id link = noId; ///< In the world, as the next is.
        std::array<Id, 2> balls{noId, noId};
        std::array<Id, 2> anchors{noId, noId}; ///< In Kinematics, for an end that is no ball.
        LinkShape shape{};
    };

    [[nodiscard]] std::vector<std::uint64_t> serialsOn(Index node) const;
    [[nodiscard]] static std::unique_ptr<Link> makeLink(const Entry& entry);
    void findEnds(Entry& entry);
    void releaseEnds(Entry& entry);
    bool tryLink(Entry& entry);

    SceneState& scene;
    Simulation& simulation;
    ChangeFeed changes;
    std::map<std::uint64_t, Entry> entries; // By serial.
    tsl::robin_map<Index, std::vector<std::uint64_t>> serialsOfNode;
    bool warned = false;
};

} // namespace deuce::detail::physics
