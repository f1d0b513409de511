#include "models/imported.hpp"

#include "base/argument_check.hpp"
#include "base/bytes.hpp"
#include "models/text/excerpt.hpp"

#include <algorithm>

namespace deuce::detail {

std::uint32_t ImportedModel::addNode(ImportedNode node) {
    if (nodes.size() >= maxModelNodes) refuse("it has more than the limit of ", maxModelNodes, " nodes");
    nodes.push_back(std::move(node));
    return static_cast<std::uint32_t>(nodes.size() - 1);
}

void ImportedModel::warn(std::string text) {
    constexpr std::size_t maxWarnings = 100;
    if (warnings.size() > maxWarnings) return;
    if (std::find(warnings.begin(), warnings.end(), text) != warnings.end()) return;
    warnings.push_back(warnings.size() < maxWarnings ? std::move(text) : "further warnings are left out");
}

void checkNodeTransform(const glm::dmat4& matrix, std::string_view name) {
    for (int column = 0; column < 4; ++column) {
        // With room to spare, as a column's length becomes a scale.
        if (!ArgumentCheck::isFinite(matrix[column] * 2.0))
            refuse(excerpt(name), " has a transform that is not finite");
    }
}

} // namespace deuce::detail
