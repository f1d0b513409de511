#pragma once

#include "dynamics/maths.hpp"

#include <glm/mat3x3.hpp>

#include <span>
#include <vector>

namespace deuce::detail::physics {

/// Finds the tensions in a set of links all at once, by factoring their banded matrix. So a chain is solved exactly,
/// in time proportional to its length. It serves for accelerations, velocities and displacements alike.
class LinkSolver {
public:
    /// Asks that direction · (first's value − second's value) = target + compliance × tension.
    struct Row {
        Id edge = 0; ///< The caller's own number for it.
        Id first = 0;
        Id second = 0;
        Vec direction{0}; ///< From the second to the first.
        double target = 0;
        double compliance = 0;
        bool pullsOnly = false; ///< The left side may be less, where the tension is 0.
        bool active = true;     ///< False for a row that only pulls and is now slack.
        double tension = 0;     ///< Accumulates. The values must already include its effect.
    };

    std::vector<Row> rows;
    std::vector<glm::dmat3> invMass; ///< For each value: how it answers a force. Zero for a held ball.

    /// Changes `values` and the tensions so that the active rows hold. A row that repeats others keeps its tension.
    void solveActive(std::span<Vec> values);
    /// The same, but it also finds which rows are active.
    void solve(std::span<Vec> values);
    /// Adds the effect of more tension in a row to `values`.
    void pull(const Row& row, double tension, std::span<Vec> values) const {
        values[row.first] -= invMass[row.first] * (tension * row.direction);
        values[row.second] += invMass[row.second] * (tension * row.direction);
    }
    [[nodiscard]] static double excess(const Row& row, std::span<const Vec> values);

private:
    [[nodiscard]] double coupling(const Row& row, const Row& other) const;
    double& at(std::size_t row, std::size_t column) { return matrix[row * 2 * band + band + column]; }
    void findBand();
    void factor();
    void relax(std::span<Vec> values);

    std::vector<Row*> active;
    std::size_t band = 0;
    std::vector<double> matrix;
    std::vector<double> invPivots;
    std::vector<double> solution;
    std::vector<std::size_t> firstRowOf;
};

} // namespace deuce::detail::physics
