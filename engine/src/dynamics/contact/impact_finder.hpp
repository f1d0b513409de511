#pragma once

#include "dynamics/contact/surface_contact.hpp"
#include "dynamics/environment.hpp"

#include <span>

namespace deuce::detail::physics {

/// What a ball runs into at the end of its arc.
struct NextImpact {
    Id obstacle = noId;
    Id part = 0;
};

/// Ends a ball's arc where it leaves the patches that bear it, or runs into anything else.
class ImpactFinder {
public:
    explicit ImpactFinder(const Environment& environment) : environment(&environment) {}

    /// Shortens `arc`. `supports` are the contacts that it was planned along.
    NextImpact shorten(Arc& arc, double radius, std::span<const SurfaceContact> supports);

private:
    /// One obstacle's search, for the length of one call.
    struct Search {
        Id id;
        const Obstacle& obstacle;
        const SurfaceContact* support = nullptr; ///< The first that is on this obstacle.
        Vec planeNormal{0};                      ///< Nothing behind this plane, in its own space, can be hit.
        double planeOffset = 0;
    };

    [[nodiscard]] double allowance(const SurfaceContact& support) const;
    void endAtEdge(const SurfaceContact& support);
    void endAtLiftOff(const SurfaceContact& support);
    void searchObstacle(Id id);
    void searchPart(const Search& search, Id part, double from, double to);
    [[nodiscard]] bool bendsSmoothlyInto(const Search& search, Id part, double time) const;
    bool searchSmoothPart(const Search& search, Id part, double from, double to);
    [[nodiscard]] bool joinsSupport(const Obstacle& obstacle, Id part, double time) const;
    void stopAt(double time, const NextImpact& impact = {});

    const Environment* environment;
    Arc* arc = nullptr;
    double radius = 0;
    std::span<const SurfaceContact> supports;
    NextImpact next;
    std::vector<Id> parts;
};

} // namespace deuce::detail::physics
