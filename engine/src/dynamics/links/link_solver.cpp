#include "dynamics/links/link_solver.hpp"

namespace deuce::detail::physics {
namespace {

/// A pivot that is a smaller share of its row's diagonal is rounding error: the row repeats earlier ones.
constexpr double minPivot = 1e-10;
/// In multiplications. A wide net, whose matrix would cost more to factor, gets Gauss-Seidel sweeps instead.
constexpr std::size_t maxFactorWork = 400'000;
constexpr int netSweeps = 20;
/// Ropes nearly always settle in two or three rounds. The limit stops a cycle.
constexpr int maxActiveSetRounds = 8;

} // namespace

double LinkSolver::excess(const Row& row, std::span<const Vec> values) {
    return dot(row.direction, values[row.first] - values[row.second]) - row.target - row.compliance * row.tension;
}

/// How much a unit of tension in `other` shortens `row`.
double LinkSolver::coupling(const Row& row, const Row& other) const {
    const auto through = [&](Id ball) {
        if (ball != other.first && ball != other.second) return 0.0;
        return (ball == other.first ? 1 : -1) * dot(row.direction, invMass[ball] * other.direction);
    };
    return through(row.first) - through(row.second);
}

void LinkSolver::findBand() {
    band = 0;
    firstRowOf.assign(invMass.size(), active.size());
    for (std::size_t row = 0; row < active.size(); ++row) {
        for (const Id ball : {active[row]->first, active[row]->second}) {
            if (invMass[ball] == glm::dmat3(0)) continue;
            firstRowOf[ball] = std::min(firstRowOf[ball], row);
            band = std::max(band, row - firstRowOf[ball]);
        }
    }
}

/// LU without pivoting. The matrix is not symmetric where a ball slides under friction.
void LinkSolver::factor() {
    const std::size_t count = active.size();
    matrix.resize(count * (2 * band + 1));
    invPivots.resize(count);
    for (std::size_t row = 0; row < count; ++row) {
        for (std::size_t column = row - std::min(row, band); column < std::min(row + band + 1, count); ++column) {
            at(row, column) = coupling(*active[row], *active[column]);
        }
        const Row& own = *active[row];
        at(row, row) += own.compliance;
        const auto size = [&](Id ball) { return invMass[ball][0][0] + invMass[ball][1][1] + invMass[ball][2][2]; };
        invPivots[row] = minPivot * std::abs(size(own.first) + size(own.second));
    }
    for (std::size_t pivot = 0; pivot < count; ++pivot) {
        invPivots[pivot] = at(pivot, pivot) > invPivots[pivot] ? 1 / at(pivot, pivot) : 0;
        const std::size_t end = std::min(pivot + band + 1, count);
        for (std::size_t row = pivot + 1; row < end; ++row) {
            const double share = at(row, pivot) *= invPivots[pivot];
            if (share == 0) continue;
            for (std::size_t column = pivot + 1; column < end; ++column) at(row, column) -= share * at(pivot, column);
        }
    }
}

void LinkSolver::relax(std::span<Vec> values) {
    for (int sweep = 0; sweep < netSweeps; ++sweep) {
        for (Row* row : active) {
            const double diagonal = coupling(*row, *row) + row->compliance;
            const double more = diagonal > 0 ? excess(*row, values) / diagonal : 0;
            row->tension += more;
            pull(*row, more, values);
        }
    }
}

void LinkSolver::solveActive(std::span<Vec> values) {
    active.clear();
    for (Row& row : rows) {
        if (row.active) active.push_back(&row);
    }
    findBand();
    const std::size_t count = active.size();
    if (band * band > maxFactorWork / (count + 1)) return relax(values);
    factor();
    solution.resize(count);
    for (std::size_t row = 0; row < count; ++row) {
        solution[row] = excess(*active[row], values);
        for (std::size_t column = row - std::min(row, band); column < row; ++column)
            solution[row] -= at(row, column) * solution[column];
    }
    for (std::size_t row = count; row-- > 0;) {
        for (std::size_t column = row + 1; column < std::min(row + band + 1, count); ++column)
            solution[row] -= at(row, column) * solution[column];
        solution[row] *= invPivots[row];
        active[row]->tension += solution[row];
        pull(*active[row], solution[row], values);
    }
}

void LinkSolver::solve(std::span<Vec> values) {
    for (int round = 0; round < maxActiveSetRounds; ++round) {
        solveActive(values);
        bool changed = false;
        for (Row& row : rows) {
            if (!row.pullsOnly || row.active) continue;
            const double rounding = 1e-12 * (length(values[row.first]) + length(values[row.second]));
            row.active = excess(row, values) > rounding;
            changed = changed || row.active;
        }
        for (Row& row : rows) {
            if (!row.pullsOnly || row.tension >= 0) continue;
            pull(row, -row.tension, values);
            row.tension = 0;
            row.active = false;
            changed = true;
        }
        if (!changed) return;
    }
    solveActive(values);
}

} // namespace deuce::detail::physics
