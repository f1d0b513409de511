#pragma once

#include "base/message.hpp"

#include <deuce/scene/node.hpp>

#include <cmath>

namespace deuce::detail {

/// No coordinate, length or scale may be larger, which leaves room to square them in a float.
inline constexpr float largestLength = 1e18F;

/// Refuses bad values with InvalidArgument: `Bounce on "/court/ball": restitution must be from 0 to 1, got 1.4`.
/// It builds no text until something is wrong.
class Check {
public:
    /// For a call that is about no node.
    explicit Check(std::string_view call) : name(call) {}
    /// For a call or a behaviour on `node`.
    Check(Node node, std::string_view call) : node(node), name(call) {}
    /// For the options of a node that is about to be added. Throws StaleHandle unless `parent` is alive.
    Check(Node parent, NodeKind kind, std::string_view name);

    [[noreturn]] void fail(std::string_view problem) const;

    void range(std::string_view field, double value, double least, double most) const {
        if (!(value >= least && value <= most)) failRange(field, value, least, most);
    }
    /// From 0 up. Returns it as it is stored.
    float length(std::string_view field, double value) const { // NOLINT(modernize-use-nodiscard)
        range(field, value, 0, largestLength);
        return static_cast<float>(value);
    }
    void positive(std::string_view field, double value) const;
    void finite(std::string_view field, double value) const;
    template <glm::length_t Length, class Real>
    void finite(std::string_view field, glm::vec<Length, Real> value) const {
        if (!isFinite(value)) failFinite(field, message(value));
    }
    void color(std::string_view field, Color value) const;
    /// At least one pixel each way.
    void size(std::string_view field, Size value) const;

    template <glm::length_t Length, class Real>
    static bool isFinite(glm::vec<Length, Real> value) {
        bool finite = true;
        for (glm::length_t axis = 0; axis < Length; ++axis) finite &= std::abs(value[axis]) <= largestLength;
        return finite;
    }

    Node node{};
    NodeKind kind = NodeKind::AnyNode;
    std::string_view name;

private:
    [[noreturn]] void failRange(std::string_view field, double value, double least, double most) const;
    [[noreturn]] void failFinite(std::string_view field, std::string_view value) const;
};

} // namespace deuce::detail
