#include "dynamics/links/link.hpp"

namespace deuce::detail::physics {
namespace {

/// Hooke's law, with a damper.
class SpringLink final : public Link {
public:
    SpringLink(double length, double stiffness, double damping)
        : Link(length), stiffness(stiffness), damping(damping) {}

    /// A spring that is too stiff for a fixed step is integrated implicitly, which is stable but damps it.
    [[nodiscard]] std::optional<Constraint> constraint(double step, double invMass) const override {
        // An explicit step is stable up to about 4 for one spring. This leaves room for a dozen on one ball.
        constexpr double maxExplicit = 0.25;
        const double resistance = step * stiffness + damping;
        if (step * resistance * invMass <= maxExplicit) return std::nullopt;
        return Constraint{.compliance = 1 / (step * resistance), .errorGain = stiffness / resistance};
    }

    [[nodiscard]] double tension(double distance, double rate) const override {
        return stiffness * (distance - length) + damping * rate;
    }

private:
    double stiffness;
    double damping;
};

} // namespace

std::unique_ptr<Link> makeSpring(double length, double stiffness, double damping) {
    return std::make_unique<SpringLink>(length, stiffness, damping);
}

} // namespace deuce::detail::physics
