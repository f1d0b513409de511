#include "dynamics/links/link.hpp"

namespace deuce::detail::physics {
namespace {

/// Keeps the distance.
class RodLink final : public Link {
public:
    using Link::Link;
    [[nodiscard]] std::optional<Constraint> constraint(double /*step*/, double /*invMass*/) const override {
        return Constraint{};
    }
};

} // namespace

std::unique_ptr<Link> makeRod(double length) { return std::make_unique<RodLink>(length); }

} // namespace deuce::detail::physics
