#include "dynamics/links/link.hpp"

namespace deuce::detail::physics {
namespace {

/// Keeps the distance from growing.
class RopeLink final : public Link {
public:
    using Link::Link;
    [[nodiscard]] std::optional<Constraint> constraint(double /*step*/, double /*invMass*/) const override {
        return Constraint{.pullsOnly = true};
    }
};

} // namespace

std::unique_ptr<Link> makeRope(double length) { return std::make_unique<RopeLink>(length); }

} // namespace deuce::detail::physics
