#pragma once

#include "base/argument_check.hpp"

#include <deuce/scene/node.hpp>

namespace deuce::detail {

/// An ArgumentCheck whose errors name a node: `Bounce on "/court/ball": restitution must be from 0 to 1, got 1.4`.
class Check : public ArgumentCheck {
public:
    /// For a call that is about no node.
    using ArgumentCheck::ArgumentCheck;
    /// For a call or a behaviour on `node`.
    Check(Node node, std::string_view call) : ArgumentCheck(call), node(node) { describe = describeNode; }
    /// For the options of a node that is about to be added. Throws StaleHandle unless `parent` is alive.
    Check(Node parent, const NodeType& type, std::string_view name);

    Node node{};
    const NodeType* type = nullptr; ///< Of the node that is about to be added below `node`.

private:
    static std::string describeNode(const ArgumentCheck& check);
};

} // namespace deuce::detail
